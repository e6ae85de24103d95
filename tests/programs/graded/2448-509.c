#include <stdio.h>
#include <string.h>
#define H 3072
#define W 6150

char pic[H][W];

void tri(int h, int y, int x) {
	if (h == 3) {
		pic[y][x] = '*';
		pic[y + 1][x - 1] = '*';
		pic[y + 1][x + 1] = '*';
		for (int d = -2; d <= 2; d++) pic[y + 2][x + d] = '*';
	}
	else {
		tri(h / 2, y, x);
		tri(h / 2, y + h / 2, x - h / 2);
		tri(h / 2, y + h / 2, x + h / 2);
	}
}

int main() {
	int n;
	scanf("%d", &n);
	memset(pic, ' ', sizeof(pic));
	tri(n, 0, n);
	for (int i = 0; i < n; i++) {
		pic[i][2 * n - 1] = '\0';
		puts(pic[i]);
	}
	return 0;
}
