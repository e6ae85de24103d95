#include <stdio.h>

int main()
{
    int n, x, y;
    int l, r;
    scanf("%d", &n);
    l = 2;
    r = n;

    for (x = 1; x <= n; x++) printf("%d ", x % 10);
    printf("\n");

    for (y = 0; y < n - 2; y++)
    {
        printf("%d", l % 10);
        for (x = 3; x < n * 2; x++) printf(" ");
        printf("%d", r % 10);
        l++;
        r++;
    }

    if (n != 1)
    {
        for (x = n; x <= 2 * n - 1; x++) printf("%d ", x % 10);
        printf("\n");
    }
    return 0;
}
