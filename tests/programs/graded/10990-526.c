#include <stdio.h>

int main(void)
{
	int h;
	int inner = -1;
	scanf("%d", &h);

	for (int left = h - 1; left >= 0; left--)
	{
		for (int k = 0; k < left; k++)
			printf(" ");
		printf("*");
		for (int k = 0; k < inner; k++)
			printf(" ");
		printf("*\n");
		inner += 2;
	}
	return 0;
}
