#include<stdio.h>

int main()
{
	int num,x,y;
	scanf("%d",&num);
	printf(" x|");
	for(x=1;x<=num;x++)
		printf("%4d",x);
	printf("\n");
	printf("--+");
	for(x=0;x<num*4;x++)
		printf("-");
	for(x=1;x<=num;x++){
		printf("%2d|",x);
		for(y=1;y<=9;y++)
			printf("%4d",x*y);
		printf("\n");
	}
	return 0;
}
