#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int main(void)
{
	int input = 0;
	scanf("%d", &input);

	for (int r = 0; r < input; ++r)
	{
		if (r % 2 == 0)
			printf(" ");
		for (int c = 0; c < input; ++c)
			printf("* ");
		printf("\n");
	}

	return 0;
}
