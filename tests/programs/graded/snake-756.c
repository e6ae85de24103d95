#include <stdio.h>

int main(void) {
	int n;
	scanf("%d", &n);
	for (int line = 1; line <= n; line++) {
		int first = (line - 1) * n + 1;
		int last = line * n;
		if (line % 2 == 1) {
			for (int v = first; v <= last; v++)
				printf("%d ", v);
		}
		else {
			for (int v = last; v > first; v--)
				printf("%d ", v);
		}
		printf("\n");
	}
	return 0;
}
