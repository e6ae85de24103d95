#include <stdio.h>

int main(void)
{
    int num, sum = 0;
    scanf("%d", &num);

    for (int i = 1; i <= num; i++)
    {
        printf("%d:", i);
        for (int k = 0; k < i; k++)
        {
            sum = sum + i;
            printf("%4d", sum);
        }
        printf("\n");
    }
    return 0;
}
