#include <stdio.h>

int main(void) {
    int n, dan, k;
    scanf("%d", &n);

    printf(" x|");
    for (k = 1; k <= n; k++) printf("%4d", k);
    printf("\n--+");
    for (k = 1; k <= n; k++) printf("----");
    printf("\n");

    for (dan = 1; dan <= n; dan++) {
        printf("%2d|", dan);
        for (k = 1; k <= n; k++) printf("   %d", dan * k);
        printf("\n");
    }
    return 0;
}
