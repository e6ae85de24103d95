#include <stdio.h>
int main()
{
	int side, y, x, edge, diag;
	scanf("%d", &side);
	for (y = 1; y <= side; y++)
	{
		for (x = 1; x <= side; x++)
		{
			edge = (y == 1 || x == 1 || y == side || x == side);
			diag = (x == y || x + y == side + 1);
			if (edge)
				printf("#");
			if (diag && !edge)
				printf("#");
			else
				printf(".");
		}
		printf("\n");
	}
	return 0;
}
