#include <stdio.h>

int main() {
    int height, line, count, middle;
    int letter = 65;

    scanf("%d", &height);
    middle = height * 2 - 2;
    line = 1;
    while (line <= height) {
        count = 0;
        while (count < line) {
            printf("%c", letter + count);
            count++;
        }
        count = 0;
        while (count < middle) {
            printf(".");
            count++;
        }
        count = 0;
        while (count < line) {
            printf("%c", letter + count);
            count++;
        }
        printf("\n");
        middle--;
        line++;
    }
    return 0;
}
