#include <stdio.h>

int main()
{
    int N;
    scanf("%d", &N);

    for (int r = 1; r <= N; ++r)
    {
        /* left half */
        for (int c = 1; c <= N; ++c)
        {
            if (c <= r) printf("%d", c);
            else printf(".");
        }
        /* right half */
        for (int c = N; c >= 1; --c)
        {
            if (c <= r) printf("%d", c);
            else printf(".");
        }
        printf("\n");
    }
}
