#include <stdio.h>

void star(int c)
{
    while (c-- > 0)
        putchar('*');
}

void space(int c)
{
    while (c-- > 0)
        putchar(' ');
}

int main()
{
    int n, i;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
    {
        star(i);
        space((n - i) * 2);
        star(i);
        puts("");
    }
    for (i = 1; i < n; i++)
    {
        star(n - i);
        space(i + 1);
        star(n - i);
        puts("");
    }
    return 0;
}
