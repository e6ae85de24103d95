#include <stdio.h>

int main(void)
{
    int n;
    int blank, inner;

    scanf("%d", &n);
    blank = n - 1;
    inner = -1;

    while (blank >= 0)
    {
        for (int i = 0; i < blank; i++)
            putchar(' ');
        putchar('*');
        for (int i = 0; i < inner; i++)
            putchar(' ');
        putchar('*');
        putchar('\n');

        blank--;
        inner += 2;
    }
    return 0;
}
