#include<stdio.h>

int main() {
	int n;
	scanf("%d", &n);
	if (n == 1) {
		printf("*");
		return 0;
	}
	int half = n / 2;
	for (int t = 0; t < n; t++) {
		for (int p = 0; p < half; p++)
			printf("* ");
		printf("\n");
		for (int q = 0; q < half; q++)
			printf(" *");
		printf("\n");
	}
	return 0;
}
