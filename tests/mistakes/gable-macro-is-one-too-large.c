#include <stdio.h>
#define BASE 65

int main()
{
    int h, x, y;
    scanf("%d", &h);
    x = 1;
    while (x <= h)
    {
        for (y = h; y > x; y--)
            putchar(32);
        for (y = 1; y < x; y++)
            putchar(BASE + y);
        for (y = x; y >= 1; y--)
            putchar(BASE + y);
        putchar(10);
        x++;
    }
    return 0;
}
