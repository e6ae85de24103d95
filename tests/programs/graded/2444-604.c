#include <stdio.h>

void line(int n, int i)
{
    int k;
    for (k = 0; k < n - i; k++) printf(" ");
    for (k = 0; k < 2 * i - 1; k++) printf("*");
    printf("\n");
}

int main()
{
    int n, i;
    scanf("%d", &n);
    /* top */
    for (i = 1; i <= n; i++)
        line(n, i);
    /* bottom */
    for (i = n; i >= 1; i--)
        line(n, i);
    return 0;
}
