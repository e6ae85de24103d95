#include <stdio.h>

void print_row(int row, int n) {
    char buf[100];
    int len = 0;
    int k;

    for (k = 0; k < row; k++) buf[len++] = ' ';
    for (k = 0; k < row; k++) buf[len++] = 65 + k;
    for (k = row; k > 0; k--) buf[len++] = 65 + k;
    buf[len] = 0;
    printf("%s\n", buf);
}

int main() {
    int n = 0;
    scanf("%d", &n);
    for (int r = 0; r < n; r++) {
        print_row(r, n);
    }
    return 0;
}
