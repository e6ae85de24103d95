#include <stdio.h>

int main() {
    int n, coef;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        coef = 1;
        for (int j = 0; j <= i; j++) {
            printf("%d ", coef);
            coef = coef / (j + 1) * (i - j);
        }
        printf("\n");
    }
    return 0;
}
