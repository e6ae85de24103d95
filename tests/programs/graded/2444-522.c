#include <stdio.h>

void oneLine(int sp, int st)
{
    while (sp--) putchar(' ');
    while (st--) putchar('*');
    putchar('\n');
}

int main()
{
    int n, i;
    scanf("%d", &n);

    /* upper */
    for (i = 1; i <= n; i++)
        oneLine(n - i, 2 * i - 1);

    /* lower */
    for (i = n; i >= 1; i--)
        oneLine(n - i, 2 * i - 1);

    return 0;
}
