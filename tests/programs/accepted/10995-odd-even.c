#include <stdio.h>
int main(void)
{
    int t;
    scanf("%d", &t);
    for (int i = 1; i <= t; ++i)
    {
        for (int j = t; j > 0; --j)
            if (i % 2 == 0)
                printf(" *");
            else
                printf("* ");
        puts("");
    }
    return 0;
}
