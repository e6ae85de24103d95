#include <stdio.h>

int main(void) {
	int n;
	scanf("%d", &n);
	int third = n / 3;

	for (int y = 0; y < n; y++) {
		for (int x = 0; x < n; x++) {
			if (y % 3 == 1 && x % 3 == 1)
				printf(" ");
			else if (y >= third && y < 2 * third && x >= third && x < 2 * third)
				printf(" ");
			else
				printf("*");
		}
		printf("\n");
	}
	return 0;
}
