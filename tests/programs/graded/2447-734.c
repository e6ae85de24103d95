#include <stdio.h>

char map[2200][2200];

void draw(int x, int y, int size) {
	if (size == 1) {
		map[x][y] = '*';
		return;
	}
	int t = size / 3;
	for (int a = 0; a < 3; a++) {
		for (int b = 0; b < 3; b++) {
			if (a == 1 && b == 1) continue;
			draw(x + a * t, y + b * t, t);
		}
	}
}

int main() {
	int n;
	scanf("%d", &n);
	draw(0, 0, n);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++)
			printf("%c", map[i][j]);
		printf("\n");
	}
}
