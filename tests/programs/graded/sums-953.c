#include <stdio.h>

int main(void)
{
	int n, i, j;
	int sum = 0;
	scanf("%d", &n);

	for (i = 1; i <= n; i++)
	{
		for (j = 1; j <= i; j++)
		{
			sum += j;
			if (j == i)
				printf("%d=", j);
			else
				printf("%d+", j);
		}
		printf("%d\n", sum);
	}
	return 0;
}
