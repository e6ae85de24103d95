#include <stdio.h>

char map[3072][6144];

void draw(int n, int y, int x)
{
	if (n == 3)
	{
		map[y][x] = '*';
		map[y + 1][x - 1] = '*';
		map[y + 1][x + 1] = '*';
		for (int i = -2; i <= 2; i++)
			map[y + 2][x + i] = '*';
		return;
	}
	draw(n / 2, y, x);
	draw(n / 2, y + n / 2, x - n / 2);
	draw(n / 2, y + n / 2, x + n / 2);
}

int main()
{
	int n;
	scanf("%d", &n);
	draw(n, 0, n - 1);
	for (int i = 0; i < n; i++)
	{
		for (int j = 0; j < 2 * n - 1; j++)
			putchar(map[i][j]);
		putchar('\n');
	}
	return 0;
}
