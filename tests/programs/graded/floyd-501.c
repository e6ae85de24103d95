#include <stdio.h>

int main(void)
{
    int n, i, j, num = 1;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
    {
        num = 1;
        for (j = 1; j <= i; j++)
        {
            printf("%d", num);
            if (j < i)
                printf("-");
            num++;
        }
        printf("\n");
    }
    return 0;
}
