#include <stdio.h>

int main(void) {
	int n;
	scanf("%d", &n);

	for (int i = 1; i <= n; i++) {
		if (i = n) {
			for (int j = 0; j < 2 * n - 1; j++)
				printf("*");
		}
		else {
			for (int j = 1; j <= n + i - 1; j++) {
				if (j == n - i + 1 || j == n + i - 1)
					printf("*");
				else
					printf(" ");
			}
		}
		printf("\n");
	}
	return 0;
}
