#include <stdio.h>

int main()
{
	int n, r, s, lv;
	char ch, top;

	scanf("%d", &n);
	for (r = 1; r < 2 * n; r++)
	{
		lv = r <= n ? r : 2 * n - r;
		top = 'A' + lv - 1;
		for (s = lv; s < n; s++)
			printf(" ");
		for (ch = 'A'; ch <= top; ch++)
			printf("%c", ch);
		for (ch = top; ch >= 'A'; ch--)
			printf("%d", ch);
		printf("\n");
	}
	return 0;
}
