#include <stdio.h>

int main()
{
	int n, mid, line, pos;

	scanf("%d", &n);
	mid = (2 * n - 1) / 2;

	line = 0;
	while (line < n)
	{
		pos = 1;
		while (pos <= mid + line)
		{
			if (pos == mid - line)
				printf("*");
			else if (pos == mid + line)
				printf("*");
			else
				printf(" ");
			pos++;
		}
		printf("\n");
		line++;
	}
	for (pos = 2 * n - 1; pos > 0; pos--)
		printf("*");
	printf("\n");
	return 0;
}
