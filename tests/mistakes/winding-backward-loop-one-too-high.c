#include <stdio.h>

int main()
{
	int arr[20][20] = { 0 };
	int n, num = 1;
	scanf("%d", &n);

	for (int i = 0; i < n; i++)
	{
		if (i % 2 == 0)
		{
			for (int j = 0; j < n; j++)
				arr[i][j] = num++;
		}
		else
		{
			for (int j = n; j > 0; j--)
				arr[i][j] = num++;
		}
	}

	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < n; j++)
			printf("%4d", arr[i][j]);
		printf("\n");
	}
	return 0;
}
