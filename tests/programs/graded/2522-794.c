#include <stdio.h>
int main(void) {
	int n;
	int cnt = 1;
	scanf("%d", &n);
	for (int row = 0; row <= 2 * n - 1; row++) {
		for (int col = n; col >= 1; col--) {
			if (col > cnt) printf(" ");
			else printf("*");
		}
		printf("\n");
		if (row <= n) cnt++;
		else cnt--;
	}
	return 0;
}
