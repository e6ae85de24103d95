#include <stdio.h>

int main() {
	int a[30][30] = { 0 };
	int n, size;
	scanf("%d", &n);
	size = 2 * n;

	for (int k = 0; k < n; k++)
		for (int i = k; i < size - k; i++)
			for (int j = k; j < size - k; j++)
				a[i][j] = k + 1;

	for (int i = 0; i < size; i++) {
		for (int j = 0; j < size; j++)
			printf("%d ", a[i][j]);
		printf("\n");
	}
	return 0;
}
