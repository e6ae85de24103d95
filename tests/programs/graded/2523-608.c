#include <stdio.h>

int main()
{
int n;
int i=1, j=0;
scanf("%d",&n);
while(i<=n)
{
    while(j<i)
    {
    printf("*");
    j++;
    }
printf("\n");
i++;
}
i=n-1;
while(i>0)
{
    j=i;
    while(j>0)
    {
    printf("*");
    j--;
    }
printf("\n");
i--;
}
return 0;
}
