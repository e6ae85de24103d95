#include <stdio.h>

void blanks(int how_many) {
    while (how_many-- > 0) putchar(' ');
}

void up(int top) {
    int x;
    for (x = 1; x <= top; x++) printf("%d ", x);
}

void down(int top) {
    int x;
    for (x = top; x > 0; x--) printf("%d ", x);
}

int main() {
    int h;
    scanf("%d", &h);
    for (int line = 1; line <= h; line++) {
        blanks(2 * (h - line));
        up(line);
        down(line);
        printf("\n");
    }
    return 0;
}
