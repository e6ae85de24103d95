#include <stdio.h>
#include <stdlib.h>

int number = 1;

int main()
{
    int height;
    int finished = 0;
    int row = 1;
    scanf("%d", &height);
    while (!finished)
    {
        for (int col = 0; col < row; col++, number++)
        {
            printf("%20d ", number++);
        }
        printf("\n");
        if (row == height)
        {
            finished = 1;
        }
        else
        {
            for (int col = 0; col < row * 3 - 1; col++)
                printf("-");
            printf("\n");
            row++;
        }
    }
    return 0;
}
