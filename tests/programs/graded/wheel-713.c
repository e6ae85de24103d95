#include <stdio.h>

char s[20];

int main()
{
	int n, i, j;
	scanf("%d", &n);
	for (i = 0; i < n; i++)
		s[i] = 97 + i;

	for (i = 0; i < n; i++)
	{
		printf("%c", s[0]);
		for (j = 1; j < n; j++)
			printf("-%c", s[j]);
		printf("\n");

		for (j = 0; j < n - 1; j++)
			s[j] = s[j + 1];
		s[n - 1] = s[0];
	}
	return 0;
}
