#include <stdio.h>

int main() {
    int size;
    scanf("%d", &size);

    for (int i = 1; i <= size; i++) {
        printf("|");
        for (int j = 1; j <= size; j++) {
            if (i == j || i + j == size + 1) {
                printf("%d", i);
            }
            else {
                printf(".");
            }
        }
        printf("|\n");
    }
    return 0;
}
