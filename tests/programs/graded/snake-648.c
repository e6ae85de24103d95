#include <stdio.h>
int main()
{
	int n;
	int dir=1;
	scanf("%d",&n);
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			if(dir=1)
				printf("%4d",(i-1)*n+j);
			else
				printf("%4d",i*n-j);
		}
		dir=-dir;
		printf("\n");
	}
	return 0;
}
