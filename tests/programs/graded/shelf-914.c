#include <stdio.h>

void line(int n)
{
    int i;
    printf("-");
    for (i = 1; i < n; i++)
        printf("+-");
    printf("\n");
}

int main()
{
    int n, r, c;
    scanf("%d", &n);
    for (r = 0; r < n; r++)
    {
        for (c = 0; c < n; c++)
        {
            printf("%d", (r + c + 1) % 10);
            if (c < n - 1)
                printf("|");
        }
        printf("\n");
        line(n);
    }
    return 0;
}
