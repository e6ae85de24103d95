#include <stdio.h>
int main()
{
	int n,i,j,num=1,temp;
	scanf("%d",&n);
	for(i=1;i<=n;i++)
		for(j=1,num=i;j<=i;j++,num++)
		{
			printf("%d",num);
			if(j<i)
			printf(", ");
		}
		printf("\n");
	return 0;
}
