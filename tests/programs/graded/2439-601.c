#include <stdio.h>

int main(void)
{
	int n, i, j;
	scanf("%d", &n);

	for (i = 1; i <= n; i++)
	{
		// 공백
		for (j = 0; j <= n - i; j++)
			printf(" ");
		// 별
		for (j = 0; j < i; j++)
			printf("*");
		printf("\n");
	}
	return 0;
}
