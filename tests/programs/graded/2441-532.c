#include <stdio.h>
int main()
{
	int N;
	scanf("%d", &N);
	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < i; j++)
		{
			printf(" ");
		}
		for (int k = i; k < N; i++)
		{
			printf("*");
		}
		printf("\n");
	}
}
