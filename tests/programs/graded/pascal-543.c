#include <stdio.h>

int main()
{
    int n;
    scanf("%d", &n);
    for (int line = 0; line < n; line++)
    {
        int coef = 1;
        printf("1");
        for (int k = 1; k <= line; k++)
        {
            coef *= (line - k + 1) / k;
            printf(" %d", coef);
        }
        printf("\n");
    }
    return 0;
}
