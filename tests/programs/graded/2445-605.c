#include <stdio.h>
int main() {
	int n;
	scanf("%d", &n);
	for (int i = 1; i <= n; i++) {
		for (int k = 1; k <= i; k++) printf("*");
		for (int k = 1; k <= 2*n-i; k++) printf(" ");
		for (int k = 1; k <= i; k++) printf("*");
		printf("\n");
	}
	for (int i = n-1; i >= 1; i--) {
		for (int k = 1; k <= i; k++) printf("*");
		for (int k = 1; k <= 2*n-i; k++) printf(" ");
		for (int k = 1; k < i; k++) printf("*");
		printf("\n");
	}
	return 0;
}
