#include <stdio.h>
#include <string.h>

char a[3072][6144];

void tri(int h, int y, int x) {
    if (h == 3) {
        a[y][x] = '*';
        a[y+1][x-1] = '*';
        a[y+1][x+1] = '*';
        for (int d = -2; d < 2; d++) a[y+2][x+d] = '*';
        return;
    }
    tri(h/2, y, x);
    tri(h/2, y + h/2, x - h/2);
    tri(h/2, y + h/2, x + h/2);
}

int main() {
    int n;
    scanf("%d", &n);
    memset(a, ' ', sizeof(a));
    tri(n, 0, n-1);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) putchar(a[i][j]);
        putchar('\n');
    }
    return 0;
}
