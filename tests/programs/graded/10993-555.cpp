#include <cstdio>

bool g[1100][2100];

void solve(int k, int base, int cx, int dir) {
    if (k == 0) return;
    int h = (1 << k) - 1;
    for (int x = cx - h + 1; x <= cx + h - 1; x++) g[base][x] = true;
    for (int t = 0; t < h; t++) {
        g[base + dir * t][cx - (h - 1 - t)] = true;
        g[base + dir * t][cx + (h - 1 - t)] = true;
    }
    solve(k - 1, base + dir * (h / 2), cx, dir);
}

int main() {
    int n;
    scanf("%d", &n);
    int H = (1 << n) - 1;
    if (n % 2) solve(n, H - 1, H - 1, -1);
    else solve(n, 0, H - 1, 1);
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < 2 * H - 1; x++) printf(g[y][x] ? "*" : " ");
        printf("\n");
    }
}
