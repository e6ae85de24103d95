#include <stdio.h>

int main(void)
{
    int n;
    char ch = 'A';
    scanf("%d", &n);

    for (int i = 1; i <= n; i++)
    {
        for (int j = i; j < n; j++)
            printf(" ");
        for (int j = 1; j < i; j++)
            printf("%c", ch++);
        for (int j = 1; j <= i; j++)
            printf("%c", ch--);
        printf("\n");
    }
    return 0;
}
