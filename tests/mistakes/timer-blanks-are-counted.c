#include <stdio.h>
#include <stdlib.h>

int main() {
	int n, x, y, cnt = 0;
	scanf("%d", &n);

	for (y = 1; y <= 2 * n - 1; y++) {
		for (x = 1; x <= 2 * n - 1; x++) {
			cnt++;
			if (abs(x - n) <= abs(y - n)) {
				printf("%d", cnt % 10);
			} else {
				printf(" ");
			}
		}
		printf("\n");
	}
	return 0;
}
