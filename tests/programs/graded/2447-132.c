#include <stdio.h>

int main(void)
{
	int n, i, j;
	scanf("%d", &n);
	for (i = 0; i < n; i++)
	{
		for (j = 0; j < n; j++)
		{
			if (i % 3 == 1 && j % 3 == 1)
				printf(" ");
			else if (i >= n / 3 && i < n / 3 * 2 && j >= n / 3 && j < n / 3 * 2)
				printf(" ");
			else
				printf("*");
		}
		printf("\n");
	}
	return 0;
}
