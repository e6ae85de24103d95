#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[]) {
	int height, lv, d;
	if (scanf("%d", &height) != 1 || height < 1 || height > 12) {
		printf("Invalid input\n");
		return 1;
	}
	for (lv = 0; lv < height; lv++) {
		printf("%*s", height - lv - 1, " ");
		for (d = -lv; d <= lv; d++) {
			printf("%c", 65 + lv - abs(d));
		}
		printf("\n");
	}
	return 0;
}
