#include <stdio.h>

void space(int count);

int main(void) {
    int height;
    scanf("%d", &height);

    space(height - 1);
    printf("*\n");
    for (int floor = 2; floor <= height; floor++) {
        space(height - floor);
        printf("*");
        space(2 * floor - 3);
        printf("*\n");
    }
    return 0;
}

void space(int count) {
    while (count--)
        printf(" ");
}
