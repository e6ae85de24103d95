#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int star = 2 * n - 1, gap = 0;

    for (int r = 0; r < n; r++) {
        for (int c = 0; c < gap; c++) printf(" ");
        for (int c = 0; c < star; c++) printf("*");
        printf("\n");
        star -= 2;
        gap++;
    }
    star += 2; gap--;
    for (int r = 0; r < n - 1; r++) {
        for (int c = 0; c < gap; c++) printf(" ");
        for (int c = 0; c < star; c++) printf("*");
        printf("\n");
        star += 2;
        gap++;
    }
    return 0;
}
