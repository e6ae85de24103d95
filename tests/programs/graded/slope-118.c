#include <stdio.h>

int main(void) {
	int n;
	int i = 1, j = 1;
	scanf("%d", &n);

	while (i <= n) {
		while (j <= n) {
			if (j < i)
				printf("- ");
			else if (j == i)
				printf("%d ", i);
			else
				printf("+ ");
			j++;
		}
		printf("\n");
		i++;
	}
	return 0;
}
