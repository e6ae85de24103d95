#include <stdio.h>

int main(void)
{
	int n;
	scanf("%d", &n);
	int max = n * 2 - 1;

	/* top */
	for (int p = 1; p <= max; p += 2) {
		for (int q = 1; q <= p; q += 2)
			printf("%d ", q);
		puts("");
	}
	puts("");
	/* bottom */
	for (int p = max - 2; p > 0; p -= 2) {
		for (int q = p; q > 0; q -= 2)
			printf("%d ", q);
		puts("");
	}
	return 0;
}
