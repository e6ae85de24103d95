#include <stdio.h>

int arr[400][400];

void box(int n, int s)
{
	int e, i;
	if (n == 1)
	{
		arr[s][s] = 1;
		return;
	}
	e = s + 4 * (n - 1);
	for (i = s; i < e; i++)
	{
		arr[s][i] = 1;
		arr[e][i] = 1;
		arr[i][s] = 1;
		arr[i][e] = 1;
	}
	box(n - 1, s + 1);
}

int main()
{
	int n, i, j;
	scanf("%d", &n);
	box(n, 0);
	for (i = 0; i < 4 * n - 3; i++)
	{
		for (j = 0; j < 4 * n - 3; j++)
			printf(arr[i][j] ? "*" : " ");
		printf("\n");
	}
	return 0;
}
