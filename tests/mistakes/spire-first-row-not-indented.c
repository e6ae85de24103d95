#include <stdio.h>

int main() {
    int n, i, j;

    scanf("%d", &n);

    printf("1\n"); //topo

    for (i = 2; i <= n; i++) {
        for (j = 0; j < n - i; j++) {
            printf("  ");
        }
        for (j = 1; j < i; j++) {
            printf("%d ", j);
        }
        for (j = i; j > 1; j--) {
            printf("%d ", j);
        }
        printf("1\n");
    }

    return 0;
}
