#include <stdio.h>

char map[2200][2200];

void star(int x, int y, int n)
{
	if (n == 1) {
		map[x][y] = '*';
		return;
	}
	int d = n / 3;
	star(x, y, d);
	star(x, y + d, d);
	star(x, y + 2 * d, d);
	star(x + d, y, d);
	star(x + d, y + 2 * d, d);
	star(x + 2 * d, y, d);
	star(x + 2 * d, y + d, d);
	star(x + 2 * d, y + 2 * d, d);
}

int main()
{
	int n;
	scanf("%d", &n);
	star(0, 0, n);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++)
			printf("%c", map[i][j]);
		printf("\n");
	}
}
