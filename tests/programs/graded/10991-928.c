#include <stdio.h>
int main(void)
{
	int n, i, j;
	int count = 0;
	scanf("%d", &n);
	for (i = 1; i <= n; i++)
	{
		for (j = 1; j <= n; j++)
		{
			count++;
			if (i == n)
				printf("* ");
			else if (count % 2 == 0 && j >= i)
				printf("*");
			else if (j == n / 2)
				printf(" *");
			else
				printf(" ");
		}
		//count = 0;
		printf("\n");
	}
	return 0;
}
