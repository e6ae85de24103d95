#include <stdio.h>

int main()
{
    int input;
    scanf("%d", &input);
    for (int i = 0; i < input; i++)
    {
        if (i % 2 == 0);
            printf(" ");
        for (int j = 0; j < input; j++)
        {
            printf("* ");
        }
        printf("\n");
    }
}
