#include<stdio.h>

int main(void)
{
	int N, x, y;
	scanf("%d",&N);
	for(y=0;y<N;y++)
	{
		printf("|");
		for(x=0;x<N;x++)
		{
			if(x==y)
				printf("%d",(y+1)%10);
			if(x==N-1-y)
				printf("%d",(y+1)%10);
			else
				printf(".");
		}
		printf("\n");
	}
	return 0;
}
