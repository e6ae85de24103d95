#include <stdio.h>
#define BYEOL "*"

void figure(int N);

int main(void) {
	int N;
	scanf("%d", &N);
	figure(N);
	return 0;
}

void figure(int N) {
	int i, j, gongbaek;
	for (i = 1; i <= N; i++) {
		if (i == 1) {
			for (j = 1; j <= N; j++) printf(BYEOL);
		}
		else if (i == N) {
			for (j = 1; j <= N; j++) printf(BYEOL);
		}
		else {
			printf(BYEOL);
			printf("  ");
			printf(BYEOL);
		}
		printf("\n");
	}
}
