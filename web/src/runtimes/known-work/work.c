// Work of a known length, as a learner's program does it. pace.js times it.
#include <stdio.h>

static unsigned sum = 1;

__attribute__((noinline)) static void add_row(int row) {
    for (int column = 0; column < 1500; column++) {
        for (int r = row, c = column; r && c && (r % 3 != 1 || c % 3 != 1); r /= 3, c /= 3) sum = sum * 31 + r + c;
    }
}

int main(void) {
    for (int row = 0; row < 3000; row++) add_row(row);
    printf("%u\n", sum);
}
