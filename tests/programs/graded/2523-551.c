#include <stdio.h>

int main()
{
    int n, row = 1, col;
    scanf("%d", &n);
    while (row <= n) {
        col = 0;
        while (col < row) {
            printf("*");
            col++;
        }
        printf("\n");
        row++;
    }
    row = n - 1;
    while (row > 0) {
        while (col < row) {
            printf("*");
            col++;
        }
        printf("\n");
        row--;
    }
    return 0;
}
