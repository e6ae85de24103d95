#include<stdio.h>

void printRow(int low,int n)
{
    int j;
    for(j=n;j>low;j--)
        printf("%d ",j);
    for(j=1;j<=2*low-1;j++)
        printf("%d ",low);
    for(j=low+1;j<=n;j++)
        printf("%d ",j);
    printf("\n");
}

int main()
{
    int n,i;
    scanf("%d",&n);
    for(i=n;i>=1;i--)   //upper half
        printRow(i,n);
    for(i=1;i<=n;i++)   //lower half
        printRow(i,n);
    return 0;
}
