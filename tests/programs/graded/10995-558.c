#include <stdio.h>
int main() {
	int n;
	scanf("%d", &n);
	for (int a = 1; a <= n; a++) {
		for (int b = 1; b <= n; b++) {
			if (n % 2 == 0) printf(" *");
			else printf("* ");
		}
		printf("\n");
	}
	return 0;
}
