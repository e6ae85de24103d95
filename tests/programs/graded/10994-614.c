#include <stdio.h>
#include <string.h>
#define MAX 400

char map[MAX][MAX];

void box(int n, int start) {
	if (n == 0) return;
	int end = start + 4 * n - 4;
	for (int i = start; i < end; i++) {
		map[start][i] = '*';
		map[end][i] = '*';
		map[i][start] = '*';
		map[i][end] = '*';
	}
	box(n - 1, start + 1);
}

int main(void) {
	int n;
	scanf("%d", &n);
	memset(map, ' ', sizeof(map));
	box(n, 0);
	int len = 4 * n - 3;
	for (int i = 0; i < len; i++) {
		map[i][len] = '\0';
		puts(map[i]);
	}
	return 0;
}
