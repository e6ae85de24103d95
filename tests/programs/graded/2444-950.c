#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int main() {
	int N = 0;
	scanf("%d", &N);

	// 위쪽 삼각형
	for (int i = 0; i < N; i++) {
		for (int j = N - 1; j > i; j--) {
			printf(" ");
		}
		for (int j = 0; j < 2 * i + 1; j++) {
			printf("*");
		}
		printf("\n");
	}
	// 아래쪽 삼각형
	for (int i = N; i > 0; i--) {
		for (int j = 0; j < N - i; j++) {
			printf(" ");
		}
		for (int j = 0; j < 2 * i + 1; j++) {
			printf("*");
		}
		printf("\n");
	}

	return 0;
}
