#include <stdio.h>
#define MAX 10

int main(void)
{
	int table[MAX][MAX];
	int size, x, y, k = 1;

	scanf("%d", &size);

	// step 1: fill
	for (y = 0; y < size; y++)
	{
		if (y % 2)
			for (x = size - 1; x >= 0; x--) table[y][x] = k++;
		else
			for (x = 0; x < size; x++) table[y][x] = k++;
	}

	// step 2: show
	for (y = 0; y < size; y++)
	{
		for (x = 0; x < size; x++)
			printf("%4d", table[y][x]);
		printf("\n");
	}
	return 0;
}
