#include <stdio.h>

void hanjul(int sijak) {
	while (sijak > 0) {
		sijak--;
		printf("%d ", sijak);
	}
	printf("\n");
}

int main(void) {
	int n;
	scanf("%d", &n);
	while (n > 0) {
		hanjul(n);
		n--;
	}
	return 0;
}
