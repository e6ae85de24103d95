#include <stdio.h>

void line(int space, int star)
{
    while (space--) putchar(' ');
    while (star--) putchar('*');
    putchar('\n');
}

int main()
{
    int n;
    scanf("%d", &n);

    for (int i = 1; i <= n; i++)
        line(n - i, i * 2 - 1);
    for (int i = n; i >= 1; i--)
        line(n - i, i * 2 - 1);

    return 0;
}
