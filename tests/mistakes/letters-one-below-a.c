#include <stdio.h>

void figure(int N) {
	int i, j;
	int gaesu = N;
	char alpa;

	for (i = 0; i < N; i++) {
		for (j = 0; j < i; j++)
			printf("  ");

		alpa = 'a' + gaesu - 1;
		for (j = 0; j < gaesu; j++) {
			printf("%c ", alpa);
			alpa--;
		}
		for (j = 0; j < gaesu; j++) {
			printf("%c ", alpa);
			alpa++;
		}
		printf("\n");
		gaesu--;
	}
}

int main(void) {
	int N;
	scanf("%d", &N);
	figure(N);
	return 0;
}
