#include <stdio.h>

long fact(int x);

int main(void)
{
    int n, i, r;
    long ans;

    scanf("%d", &n);
    for (i = 0; i <= n; i++) {
        for (r = 0; r <= i; r++) {
            /* nCr = n! / r!(n-r)! */
            ans = fact(i) / fact(r) * fact(i - r);
            printf("%ld ", ans);
        }
        printf("\n");
    }
    return 0;
}

long fact(int x)
{
    long f = 1;
    while (x > 1)
        f *= x--;
    return f;
}
