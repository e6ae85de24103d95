#include <stdio.h>

int main(void) {
    int n;
    int sum = 0;

    scanf("%d", &n);

    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= i; j++) {
            sum += j;
            if (j > 1) {
                printf("+");
            }
            printf("%d", j);
        }
        printf("=%d\n", sum);
    }

    return 0;
}
