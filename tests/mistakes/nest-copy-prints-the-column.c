#include <stdio.h>

int main()
{
	int n, i, j;
	scanf("%d", &n);

	/* parte de cima */
	for (i = n; i > 0; i--)
	{
		for (j = n; j > 0; j--)
			printf("%d ", j > i ? j : i);
		for (j = 2; j <= n; j++)
			printf("%d ", j > i ? j : i);
		printf("\n");
	}
	/* parte de baixo */
	for (i = 2; i <= n; i++)
	{
		for (j = n; j > 0; j--)
			printf("%d ", j > i ? j : i);
		for (j = 2; j <= n; j++)
			printf("%d ", j);
		printf("\n");
	}
	return 0;
}
