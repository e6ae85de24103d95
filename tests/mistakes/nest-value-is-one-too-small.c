#include<stdio.h>
#include<stdlib.h>

int max(int a, int b)
{
	if (a > b)
		return a;
	else
		return b;
}

int main()
{
	int n;
	scanf("%d", &n);

	for (int i = 1; i < 2 * n; i++)
	{
		for (int j = 1; j < 2 * n; j++)
		{
			int v = max(abs(n - i), abs(n - j));
			if (j == 2 * n - 1)
				printf("%d", v);
			else
				printf("%d ", v);
		}
		printf("\n");
	}
	return 0;
}
