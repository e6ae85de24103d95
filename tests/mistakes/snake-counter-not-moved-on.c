#include <stdio.h>
int main()
{
    int n;
    int cnt=1;
    scanf("%d",&n);
    for(int i=1;i<=n;i++)
    {
        if(i%2==1)
        {
            for(int j=0;j<n;j++)
            {
                printf("%4d",cnt);
                cnt++;
            }
        }
        else
        {
            cnt=cnt+n-1;
            for(int j=0;j<n;j++)
            {
                printf("%4d",cnt);
                cnt--;
            }
        }
        printf("\n");
    }
    return 0;
}
