#include <stdio.h>

void line(int n);

int main() {
	int n, i;
	scanf("%d", &n);
	line(n);
	for (i = 1; i <= n; i++) printf("|%2d ", i);
	printf("|\n");
	line(n);
	for (i = 1; i <= n; i++) printf("| %c ", 96 + i);
	printf("|\n");
	line(n);
	return 0;
}

void line(int n) {
	int i;
	printf("+");
	for (i = 0; i <= n; i++) printf("---+");
	printf("\n");
}
