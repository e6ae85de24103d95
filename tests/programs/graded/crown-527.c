#include<stdio.h>
int main()
{
	int n,i=0,t,gap;
	scanf("%d",&n);
	gap=n-1;
	do
	{
		i++;
		gap--;
		for(t=1;t<=i;t++) printf("%d",t%10);
		for(t=0;t<gap;t++) printf(".");
		printf("|");
		for(t=0;t<gap;t++) printf(".");
		for(t=i;t>0;t--) printf("%d",t%10);
		printf("\n");
	}while(i<n);
	return 0;
}
