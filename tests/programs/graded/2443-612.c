#include <stdio.h>

int main()
{
    int n, i, j;
    char a[101][101];
    scanf("%d", &n);

    // make a triangle
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) {
            if (j >= i) a[i][j] = '*';
            else a[i][j] = ' ';
        }

    // move it to the middle
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            if (a[i][j] == '*') printf("* ");
            else printf(" ");
        }
        printf("\n");
    }
    return 0;
}
