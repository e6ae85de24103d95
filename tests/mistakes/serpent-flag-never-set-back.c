#include<stdio.h>
int main(void)
{
	int n,i=1,j,start,end,flag=0;
	scanf("%d",&n);
	while(i<=n)
	{
		start=(i-1)*n+1;
		end=i*n;
		if(flag==0)
		{
			for(j=start;j<=end;j++)
				printf("%d\t",j);
			flag=1;
		}
		else if(flag==1)
		{
			for(j=end;j>start;j--)
				printf("%d\t",j);
		}
		printf("\n");
		i++;
	}
	return 0;
}
