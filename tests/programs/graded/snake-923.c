#include <stdio.h>
int main()
{
    int n,i,k=1,flag=0;
    scanf("%d",&n);
    for(i=1;i<=n*n;i++)
    {
        printf("%d,",k);
        if(k%n==0)
        {
            printf("\n");
            flag=1;
            k=k*2;
        }
        if(flag==1)
            k--;
        else
            k++;
        if(k==n+1)
            flag=0;
    }
    return 0;
}
