#include <stdio.h>
int main()
{
	int a,i,j;
	scanf("%d",&a);
	for(i=1;i<=a;i++)
	{
		for(j=0;j<i;j++) printf("*");
		for(j=0;j<a-i;j++) printf(" ");
		for(j=0;j<i;j++) printf("*");
		printf("\n");
	}
	for(i=a-1;i>0;i--)
	{
		for(j=0;j<i;j++) printf("*");
		for(j=0;j<a-i;j++) printf(" ");
		for(j=0;j<i;j++) printf("*");
		printf("\n");
	}
	return 0;
}
