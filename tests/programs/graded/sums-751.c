#include <stdio.h>

int main()
{
    int n, i, j;
    int sum = 0;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
    {
        for (j = 1; j <= i; j++)
        {
            sum += j;
            printf("%d", j);
            if (j != i)
                printf("+");
        }
        printf("=%d\n", sum);
    }
    return 0;
}
