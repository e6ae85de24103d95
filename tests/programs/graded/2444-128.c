#include <stdio.h>
int main()
{
    int n, i, j;
    int star = 1, blank;
    scanf("%d", &n);
    blank = n - 1;
    for (i = 0; i < n; i++)
    {
        for (j = 0; j < blank; j++) printf(" ");
        for (j = 0; j < star; j++) printf("*");
        printf("\n");
        star += 2;
        blank--;
    }
    for (i = 0; i < n - 1; i++)
    {
        star -= 2;
        blank++;
        for (j = 0; j < blank; j++) printf(" ");
        for (j = 0; j < star; j++) printf("*");
        printf("\n");
    }
    return 0;
}
