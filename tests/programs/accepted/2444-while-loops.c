#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int main() {
    int n;
    int row = 1, cnt;
    scanf("%d", &n);

    // 위쪽 삼각형
    while (row <= n) {
        cnt = n - row;
        while (cnt > 0) { putchar(' '); cnt--; }
        cnt = 2 * row - 1;
        while (cnt > 0) { putchar('*'); cnt--; }
        putchar('\n');
        row++;
    }
    // 아래쪽 삼각형
    row = n - 1;
    while (row >= 1) {
        cnt = n - row;
        while (cnt > 0) { putchar(' '); cnt--; }
        cnt = 2 * row - 1;
        while (cnt > 0) { putchar('*'); cnt--; }
        putchar('\n');
        row--;
    }
    return 0;
}
