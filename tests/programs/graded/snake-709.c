#include <stdio.h>
int main()
{
    int n, base = 0, k;
    scanf("%d", &n);
    for (int t = 1; t <= n; t++)
    {
        if (t % 2)
        {
            for (k = base + 1; k <= base + n; k++)
                printf("%-4d", k);
        }
        else
        {
            k = base + n + 1;
            while (k > base + 1)
            {
                printf("%4d", k);
                k--;
            }
        }
        base += n;
        printf("\n");
    }
}
