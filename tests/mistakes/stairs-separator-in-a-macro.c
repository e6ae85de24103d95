#include <stdio.h>
#define SEP "    "
#define MIN 1

int main(void)
{
	int N, a, m;
	do {
		scanf("%d", &N);
	} while (N < MIN);
	for (a = 1; a <= N; a++) {
		for (m = a; m < a * a; m += a)
			printf("%d%s", m, SEP);
		printf("%d\n", m);
	}
	return 0;
}
