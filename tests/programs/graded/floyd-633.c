#include <stdio.h>

// first number of a row
int first(int row) {
    return row / 2 * (row - 1) + 1;
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 1; r <= n; r++) {
        int start = first(r);
        printf("%d", start);
        for (int c = 1; c < r; c++) {
            printf(" %d", start + c);
        }
        puts("");
    }
    return 0;
}
