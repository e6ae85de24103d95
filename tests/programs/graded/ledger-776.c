#include <stdio.h>

int main(void)
{
	int rows, next = 1, i = 1;

	scanf("%d", &rows);
	do {
		for (int left = i; left > 0; left--) {
			printf("%2d", next++);
			if (left > 1)
				printf(" | ");
		}
		printf("\n");
		i++;
	} while (i <= rows);

	return 0;
}
