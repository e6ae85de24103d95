#include <stdio.h>

int is_blank(int y, int x)
{
	if (y == 0 || x == 0)
		return 0;
	if (y % 3 == 1 && x % 3 == 1)
		return 1;
	return is_blank(y / 3, x / 3);
}

int main(void)
{
	int size;
	scanf("%d", &size);
	for (int y = 0; y < size; y++) {
		for (int x = 0; x < size; x++)
			putchar(is_blank(y, x) ? ' ' : '*');
		putchar('\n');
	}
	return 0;
}
