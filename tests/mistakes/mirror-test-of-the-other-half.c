#include <stdio.h>
int main()
{
    int n,i,j;
    scanf("%d",&n);
    for(i=1;i<=n;i++)
    {
        for(j=n;j>i;j--)
            printf(" ");
        for(j=1;j<=i;j++)
        {
            if(j>=10) printf("%d",j-10);
            else printf("%d",j);
        }
        for(j=1;j<=i-1;j++)
        {
            if(j>=10) printf("%d",i-j-10);
            else printf("%d",i-j);
        }
        printf("\n");
    }
    return 0;
}
