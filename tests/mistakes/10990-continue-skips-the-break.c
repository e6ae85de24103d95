#include<stdio.h>
int main()
{
    int n,i,j;
    scanf("%d",&n);
    for(i=1;i<=n;i++)
    {
        for(j=0;j<n-i;j++) printf(" ");
        printf("*");
        if(i==1) continue;
        for(j=0;j<2*i-3;j++) printf(" ");
        printf("*\n");
    }
    return 0;
}
