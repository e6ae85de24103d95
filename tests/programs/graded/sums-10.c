#include <stdio.h>

int main(void)
{
    int n;
    int total = 0;
    scanf("%d", &n);

    for (int last = 1; last <= n; last++) {
        for (int k = 1; k <= last; k++) {
            printf("%d + ", k);
            total += k;
        }
        printf("= %d\n", total);
    }
    return 0;
}
