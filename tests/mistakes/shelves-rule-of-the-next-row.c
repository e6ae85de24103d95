#include <stdio.h>

int main(void)
{
	int n, row, x, first, width;

	if (scanf("%d", &n) != 1)
		return 1;
	for (row = 1; row <= n; row++) {
		if (row > 1) {
			width = 3 * row - 1;
			while (width--)
				putchar('-');
			putchar('\n');
		}
		first = row * (row - 1) / 2 + 1;
		printf("%02d", first);
		for (x = first + 1; x < first + row; x++)
			printf(" %02d", x);
		putchar('\n');
	}
	return 0;
}
