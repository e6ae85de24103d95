#include <stdio.h>
int main()
{
	char alpha[27] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
	int num, i, j;

	scanf("%d", &num);
	for (i = 1; i <= num; i++)
	{
		for (j = i; j < num; j++)
		{
			printf(" ");
		}
		for (j = 1; j < i; j++)
		{
			printf("%c-", alpha[j]);
		}
		printf("%c", alpha[i - 1]);
		for (j = i - 2; j > 0; j--)
		{
			printf("-%c", alpha[j]);
		}
		printf("\n");
	}
	return 0;
}
