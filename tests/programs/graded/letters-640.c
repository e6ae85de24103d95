#include <stdio.h>

int main(void)
{
	int n, i, j;
	char ch = 'A';

	scanf("%d", &n);
	for (i = 1; i <= n; i++) {
		for (j = i; j < n; j++)
			putchar(' ');
		for (j = 1; j <= i; j++) {
			putchar(ch);
			ch++;
		}
		ch--;
		for (j = 1; j < i; j++) {
			putchar(ch);
			ch--;
		}
		putchar('\n');
	}
	return 0;
}
