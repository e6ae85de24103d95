#include<stdio.h>
int main()
{
	int i,j,n;
	scanf("%d",&n);
	for(i=1;i<=n;i++)
	{
		for(j=n;j>i;j--)
			printf(" ");
		for(j=1;j<=n+2;j++)
		{
			if(i==1)
				printf("*");
			else if(i==n)
				printf("*");
			else if(j==1)
				printf("*");
			else if(j==n)
				printf("*");
			else
				printf(" ");
		}
		printf("\n");
	}
	return 0;
}
