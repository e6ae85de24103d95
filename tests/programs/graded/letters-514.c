#include <stdio.h>
int main()
{
    int n,i,j,k,l;
    scanf("%d",&n);
    for(i=1;i<=n;i++)
    {
        for(j=0;j<=n-i;j++)
        printf(" ");
        for(k=1;k<=i;k++)
        printf("%c",65+k);
        for(l=i;l>=1;l--)
        printf("%c",64+l);
        printf("\n");
    }
    return 0;
}
