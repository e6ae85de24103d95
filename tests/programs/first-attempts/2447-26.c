#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int main(void) {
	int n;
	scanf("%d", &n);
	int k = n / 3;

	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			if (i % 3 == 1 && j % 3 == 1)
				printf(" ");
			else if (i >= k && i < 2 * k && j >= k && j < 2 * k) // 가운데
				printf(" ");
			else
				printf("*");
		}
		printf("\n");
	}
	return 0;
}
