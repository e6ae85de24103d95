#include <stdio.h>
int main()
{
	int n,i,j;
	scanf("%d",&n);
	for(i=1;i<n;i++)
		printf(" ");
	printf("*\n"); //첫째줄
	for(i=2;i<n;i++)
	{
		for(j=1;j<=n-i;j++)
			printf(" ");
		printf("*");
		for(j=1;j<=2*i-3;j++)
			printf(" ");
		printf("*\n");
	}
	for(i=1;i<=2*n;i++) //마지막줄
		printf("*");
	return 0;
}
