#include <stdio.h>
#define MAX 20

int main()
{
	int arr[MAX][MAX] = { 0 };
	int n, i, j, cnt = 1;
	scanf("%d", &n);

	for (i = 0; i < n; i++)
	{
		if (i % 2 == 0)
		{
			for (j = 0; j < n; j++)
				arr[i][j] = cnt++;
		}
		else
		{
			for (j = n - 1; j >= 0; j++)
				arr[i][j] = cnt++;
		}
	}

	for (i = 0; i < n; i++)
	{
		for (j = 0; j < n; j++)
			printf("%4d", arr[i][j]);
		printf("\n");
	}
	return 0;
}
