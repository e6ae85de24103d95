#include <stdio.h>
int main()
{
	int a,b,c,num;
	printf("숫자 입력: ");
	scanf("%d",&num);
	for(a=0;a<num;a++)
	{
		for(b=0;b<=a;b++)
		printf(" ");
		for(c=num;c>a;c--)
		printf("*");
		printf("\n");
	}
	return 0;
}
