#include <stdio.h>

void sp(int c) { for (int i = 0; i < c; i++) printf(" "); }
void st(int c) { for (int i = 0; i < c; i++) printf("*"); }

int main(void)
{
	int n;
	scanf("%d", &n);
	for (int r = 0; r < 2*n-1; r++) {
		int d = r < n ? r : 2*n-2-r;
		if (d == 0) {
			st(n);
			sp(2*n-1);
			st(n);
		} else {
			sp(d);
			st(1);
			sp(n-1);
			st(1);
			sp(2*(n-d)-3);
			st(1);
			sp(n-2);
			st(1);
		}
		printf("\n");
	}
	return 0;
}
