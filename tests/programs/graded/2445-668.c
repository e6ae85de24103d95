#include <stdio.h>

int main()
{
    int N;
    scanf("%d", &N);

    // 위쪽
    for(int i=1; i<=N; i++)
    {
        for(int j=0; j<i; j++)
            printf("*");
        for(int j=0; j<N-i; j++)
            printf(" ");
        for(int j=0; j<i; j++)
            printf("*");
        printf("\n");
    }
    // 아래쪽
    for(int i=1; i<N; i++)
    {
        for(int j=0; j<N-i; j++)
            printf("*");
        for(int j=0; j<2*i; j++)
            printf(" ");
        for(int j=0; j<N-i; j++)
            printf("*");
    }
    return 0;
}
