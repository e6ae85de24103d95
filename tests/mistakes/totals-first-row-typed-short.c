#include <stdio.h>

int main()
{
	int limit, a, b, acc;
	scanf("%d", &limit);
	if (limit > 12 || limit < 1)
	{
		printf("out of range");
		return -1;
	}
	printf("1\n");
	acc = 1;
	for (a = 2; a <= limit; a++)
	{
		acc += a;
		for (b = 1; b < a; b++)
			printf("%d + ", b);
		printf("%d = %d\n", a, acc);
	}
	return 0;
}
