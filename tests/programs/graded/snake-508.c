#include <stdio.h>
int main(void) {
	int size, x, y, v;
	scanf("%d", &size);
	for (y = 1; y <= size; y++) {
		for (x = 1; x <= size; x++) {
			if (y % 2 != 0)
				v = (y - 1) * size + x;
			else
				v = y * size - x + 1;
			printf("   %d", v);
		}
		printf("\n");
	}
	return 0;
}
