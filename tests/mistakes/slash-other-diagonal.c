#include <stdio.h>
int main()
{
    int n;
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
    {
        for (int c = 0; c < n; c++)
        {
            if (r == c)
            {
                printf("*");
            }
            else
            {
                printf("%d", (n - c) % 10);
            }
        }
        printf("\n");
    }
    return 0;
}
