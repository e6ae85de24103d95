#include <stdio.h>
#define ESP "  "

int main()
{
    int n, l, c;
    scanf("%d", &n);
    for (l = 1; l <= n; l++)
    {
        for (c = l; c < n; c++) printf(ESP);
        for (c = 1; c <= l; c++) printf("%d ", c);
        for (c = l - 1; c > 1; c--) printf("%d ", c);
        printf("1"); // ultimo da linha
        printf("\n");
    }
    return 0;
}
