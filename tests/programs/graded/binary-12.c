#include<stdio.h>
int main()
{
int a,b,n;
scanf("%d",&n);
for(a=1;a<=n;a++)
{
for(b=1;b<=a;b++)
{
if(b%2==0)
printf("0");
else
printf("1");
}
printf("\n");
}
return 0;
}
