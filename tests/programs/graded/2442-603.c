#include <stdio.h>

void repeat(char c, int times) {
    while (times > 0) {
        putchar(c);
        times--;
    }
}

int main() {
    int height;
    int star = 0;
    int blank;
    scanf("%d", &height);
    blank = height - 1;

    for (int row = 0; row < height; row++) {
        repeat(' ', blank);
        repeat('*', star);
        putchar('\n');
        blank--;
        star++;
    }
    return 0;
}
