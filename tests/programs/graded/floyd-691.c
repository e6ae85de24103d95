#include <stdio.h>

int main(void)
{
    int rows, i, j;
    int number = 1;

    scanf("%d", &rows);
    for (i = 1; i <= rows; i++)
    {
        number = 1;
        for (j = 1; j <= i; j++)
        {
            printf("%d ", number);
            number++;
        }
        printf("\n");
    }
    return 0;
}
