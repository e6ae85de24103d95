#include <stdio.h>

int troca(int v)
{
    if (v == 1) return 0;
    return 1;
}

int main()
{
    int n, v;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
    {
        v = (i % 2 == 0) ? 1 : 0;
        for (int j = 0; j < i; j++)
        {
            printf("%d ", v);
            troca(v);
        }
        printf("\n");
    }
    return 0;
}
