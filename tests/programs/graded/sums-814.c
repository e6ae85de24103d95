#include<stdio.h>
int main()
{
	int num,a,b,hap=0;
	scanf("%d",&num);
	for(a=1;a<=num;a++)
	{
		hap=hap+a;
		for(b=1;b<=a;b++)
		{
			printf("%d",b);
			if(b<num)
				printf("+");
		}
		printf("=%d\n",hap);
	}
	return 0;
}
