#include <stdio.h>

int main()
{
	int count = 0;
	printf("Enter N: ");
	scanf("%d", &count);

	for (int i = 0; i < count; i++)
	{
		if (i % 2 == 0)	// even rows
		{
			for (int j = 0; j < count; j++)
				printf(" *");
		}
		else
		{
			for (int j = 0; j < count; j++)
				printf("* ");
		}
		printf("\n");
	}
	return 0;
}
