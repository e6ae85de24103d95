#include <stdio.h>

int main(void) {
    int n, sum;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        sum = 1;
        printf("1");
        for (int j = 2; j <= i; j++) {
            printf("+%d", j);
            sum += i;
        }
        printf(" = %d\n", sum);
    }
    return 0;
}
