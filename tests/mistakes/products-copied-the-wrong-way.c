#include <stdio.h>

int main(void)
{
	int t[13][13] = {0};
	int n, i, j;

	scanf("%d", &n);
	for (i = 1; i <= n; i++)
		for (j = i; j <= n; j++) {
			t[i][j] = i * j;
			t[i][j] = t[j][i];
		}
	printf(" x|");
	for (j = 1; j <= n; j++)
		printf("%4d", j);
	printf("\n--+");
	for (j = 0; j < n * 4; j++)
		printf("-");
	printf("\n");
	for (i = 1; i <= n; i++) {
		printf("%2d|", i);
		for (j = 1; j <= n; j++)
			printf("%4d", t[i][j]);
		printf("\n");
	}
	return 0;
}
