#include <cstdio>
#include <cstring>

char g[1030][2060];

void draw(int n, int top, int mid) {
    int h = (1 << n) - 1;
    if (n == 0) return;
    if (n % 2 == 1) {
        for (int i = 0; i < h; i++) g[top + i][mid - i] = g[top + i][mid + i] = '*';
        for (int i = -(h - 1); i < h; i++) g[top + h - 1][mid + i] = '*';
        draw(n - 1, top + h / 2, mid);
    } else {
        for (int i = 0; i < h; i++) g[top + h - 1 - i][mid - i] = g[top + h - 1 - i][mid + i] = '*';
        for (int i = -(h - 1); i < h; i++) g[top][mid + i] = '*';
        draw(n - 1, top, mid);
    }
}

int main() {
    int n;
    scanf("%d", &n);
    int h = (1 << n) - 1;
    memset(g, ' ', sizeof g);
    draw(n, 0, h - 1);
    for (int i = 0; i < h; i++) {
        int e = 2 * h;
        while (e > 0 && g[i][e - 1] == ' ') e--;
        g[i][e] = 0;
        printf("%s\n", g[i]);
    }
}
