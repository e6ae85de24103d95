#include <stdio.h>
int main()
{
	int a,b,c,n;
	scanf("%d",&n);
	for(a=1;a<=n;a++)
	{
		printf("%d",a);
		for(b=a+1;b<=n;b++)
		printf(",%d",b);
		for(c=1;c<=a;c++)
		printf(",%d",c);
		printf("\n");
	}
	return 0;
}
