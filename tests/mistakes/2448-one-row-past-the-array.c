#include <stdio.h>
#include <string.h>
#define MAX_H 3072
#define MAX_W 6144

char map[MAX_H][MAX_W];
const char *piece[3] = { "  *  ", " * * ", "*****" };

void fill(int top, int left, int h) {
    if (h == 3) {
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 5; j++)
                map[top + i][left + j] = piece[i][j];
        return;
    }
    fill(top, left + h / 2, h / 2);
    fill(top + h / 2, left, h / 2);
    fill(top + h / 2, left + h, h / 2);
}

int main() {
    int N;
    scanf("%d", &N);
    memset(map, ' ', sizeof(map));
    fill(0, 0, N);
    for (int i = 0; i <= N; i++) {
        map[i][2 * N - 1] = '\0';
        puts(map[i]);
    }
    return 0;
}
