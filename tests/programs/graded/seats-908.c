#include <stdio.h>

int main(void)
{
	int rows;
	int no = 1;
	char name = 'A';

	scanf("%d", &rows);
	for (int i = 1; i <= rows; i++)
	{
		no = i;
		printf("%c: %d", name, no++);
		for (int j = 2; j <= i; j++)
		{
			printf("/%d", no++);
		}
		printf("\n");
		name++;
	}
	return 0;
}
