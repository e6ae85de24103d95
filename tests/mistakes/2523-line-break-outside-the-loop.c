#include <stdio.h>

int main()
{
    int a;
    scanf("%d", &a);

    for (int x = 1; x <= a; x++)
    {
        for (int y = 1; y <= x; y++)
            printf("*");
        printf("\n");
    }
    for (int x = a - 1; x >= 1; x--)
        for (int y = 1; y <= x; y++)
            printf("*");
        printf("\n");

    return 0;
}
