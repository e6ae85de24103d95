#include <stdio.h>

int main() {
    int size, row, col;
    scanf("%d", &size);

    for (row = 1; row <= size; row++) {
        for (col = 1; col <= size * 2; col++) {
            if (col <= row) {
                printf("%d", col % 10);
            }
            else if (col >= size * 2 - row) {
                printf("%d", col % 10);
            }
            else {
                printf(".");
            }
        }
        printf("\n");
    }
    return 0;
}
