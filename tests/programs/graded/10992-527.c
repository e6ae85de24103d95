#include <stdio.h>

int main() {
    int n, i, j;
    scanf("%d", &n);

    // 첫 줄
    for (i = 1; i < n; i++) printf(" ");
    printf("*\n");

    // 중간
    for (i = 2; i < n; i++) {
        for (j = 1; j <= n + i - 1; j++) {
            if (j == n - i + 1 || j == n + i - 1) printf("*");
            else printf(" ");
        }
        printf("\n");
    }

    // 마지막 줄
    for (i = 0; i < 2 * n - 1; i++) printf("*");
    printf("\n");
    return 0;
}
