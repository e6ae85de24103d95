#include<stdio.h>

int main()
{
	int a[20];
	int n,i,t;
	scanf("%d",&n);
	for(i=0;i<n;i++) a[i]=i+1;

	for(t=0;t<n;t++)
	{
		for(i=0;i<n-1;i++) printf("%d, ",a[i]);
		printf("%d\n",a[n-1]);

		for(i=0;i<n-1;i++) a[i]=a[i+1];
		a[n-1]=a[0];
	}
	return 0;
}
