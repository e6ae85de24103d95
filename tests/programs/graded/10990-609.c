#include <stdio.h>

int main(void)
{
    int num;
    int i, j;

    scanf("%d", &num);

    for (i = 1; i <= num; i++)
    {
        for (j = num; j > i; j--)
        {
            printf(" ");
        }
        printf("*");    // left side
        for (j = 0; j < 2 * i - 1; j++)
        {
            printf(" ");
        }
        printf("*");    // right side
        printf("\n");
    }

    return 0;
}
