#include <stdio.h>
int main(void) {
	int N, x, y;
	scanf("%d", &N);
	for (y = 0; y < 2 * N + 1; y++) {
		for (x = 0; x < 2 * N + 1; x++) {
			if (y % 2 == 0 && x % 2 == 0) printf("+");
			else if (y % 2 == 0) printf("-");
			else if (x % 2 == 0) printf("|");
			else printf(" ");
		}
		printf("\n");
	}
	return 0;
}
