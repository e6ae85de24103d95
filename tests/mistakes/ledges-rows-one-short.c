#include <stdio.h>
int main()
{
    int N,r,c,v;
    scanf("%d",&N);
    v=1;
    r=1;
    while(r<=N)
    {
        c=1;
        while(c<=N-r)
        {
            printf("%d ",v);
            v++; c++;
        }
        printf("\n");
        r++;
    }
    return 0;
}
