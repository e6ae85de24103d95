#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 1; r <= 2 * n - 1; r++) {
        int first = r;
        if (r > n) {
            int first = 2 * n - r;
        }
        for (int c = 1; c <= n; c++) {
            if (c < first)
                printf("  ");
            else
                printf("%d ", c);
        }
        printf("\n");
    }
    return 0;
}
