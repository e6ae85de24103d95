#include <stdio.h>
int main()
{
	int num;
	int x = 0;
	int y = 0;
	scanf("%d", &num);
	while (x < num)
	{
		while (y < num)
		{
			printf("*");
			y = y + 1;
		}
		printf("\n");
		x = x + 1;
	}
	return 0;
}
