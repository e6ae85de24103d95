#include <stdio.h>

int main(void)
{
	int height;
	char ch;

	scanf("%d", &height);
	for (int i = 1; i <= height; i++)
	{
		for (int s = height; s > i; s--)
			putchar(' ');
		ch = 'A';
		for (int j = 0; j < i; j++)
			putchar(ch++);
		for (int j = 1; j < i; j++)
			putchar(ch--);
		putchar('\n');
	}
	return 0;
}
