#include <stdio.h>

void rep(char ch, int times)
{
    int i;
    for (i = 0; i < times; i++)
        putchar(ch);
}

void edge(int n)
{
    rep('*', n);
    rep(' ', 2 * n - 1);
    rep('*', n);
    putchar('\n');
}

void body(int n, int k)
{
    rep(' ', k);
    putchar('*');
    rep(' ', n - 2);
    putchar('*');
    if (k < n - 1) {
        rep(' ', 2 * (n - k) - 3);
        putchar('*');
    }
    rep(' ', n - 2);
    putchar('*');
    putchar('\n');
}

int main(void)
{
    int n, k;
    scanf("%d", &n);
    edge(n);
    for (k = 1; k < n; k++)
        body(n, k);
    for (k = n - 2; k > 0; k--)
        body(n, k);
    edge(n);
    return 0;
}
