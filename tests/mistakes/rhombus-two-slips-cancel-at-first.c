#include <stdio.h>

int main(void)
{
	int n, jungan, gap;
	scanf("%d", &n);

	jungan = n / 2 + 1;

	for (int jul = 1; jul < jungan * 2; jul++) {
		gap = jul;
		if (jul > jungan)
			gap = jungan - (jul - jungan);

		for (int k = 0; k <= jungan - gap; k++)
			printf(" ");

		for (int k = 0; k < gap; k++) {
			if (k == gap - 1)
				printf("%d\n", gap);
			else
				printf("%d ", gap);
		}
	}
	return 0;
}
