#include <stdio.h>

void line(int a)
{
	int b;
	int s = 0;
	for (b = 1; b < a; b++) {
		printf("%d+", b);
		s += b;
	}
	printf("%d = %d\n", a, s);
}

int main()
{
	int n, a;
	scanf("%d", &n);
	for (a = 1; a <= n; a++)
		line(a);
	return 0;
}
