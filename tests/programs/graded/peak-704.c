#include <stdio.h>

int main(void) {
	int n;
	scanf("%d", &n);

	for (int i = 1; i <= n; i++) {
		char ch = 'A';
		for (int k = 1; k < i; k++)
			putchar(' ');
		for (int k = 1; k <= 2 * i - 1; k++) {
			putchar(ch);
			if (k <= i)
				ch++;
			else
				ch--;
		}
		putchar('\n');
	}
	return 0;
}
