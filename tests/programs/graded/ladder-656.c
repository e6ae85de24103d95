#include <stdio.h>

int main(void) {
	int n;
	scanf("%d", &n);

	// increasing part
	for (int i = 1; i <= n; i++) {
		printf("%d", i);
		for (int k = 1; k < i; k++)
			printf("*%d", i);
		printf("\n");
	}
	// decreasing part
	for (int i = n - 1; i >= 1; i++) {
		printf("%d", i);
		for (int k = 1; k < i; k++)
			printf("*%d", i);
		printf("\n");
	}
	return 0;
}
