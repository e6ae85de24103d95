#include<stdio.h>
int main()
{
    int n,i,j,count=0,x;
    scanf("%d",&n);
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=i;j++)
        {
            count++;
            x=count;
            if(x>26)
                x=x-26;
            if(j==1)
                printf("%c",x+64);
            else
                printf(" %c",x+64);
        }
        printf("\n");
    }
    return 0;
}
