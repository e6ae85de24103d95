#include<stdio.h>

int main()
{
	int size;
	int a=0, b=0;
	scanf("%d",&size);
	while(a<size)
	{
		while(b<size)
		{
			printf("*");
			b++;
		}
		printf("\n");
		a++;
	}
	return 0;
}
