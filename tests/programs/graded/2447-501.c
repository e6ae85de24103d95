#include <stdio.h>

char board[2000][2000];

void punch(int r, int c, int len)
{
    int t = len / 3;
    int a, b;
    if (len < 3) return;
    for (a = r + t; a < r + 2 * t; a++)
        for (b = c + t; b < c + 2 * t; b++)
            board[a][b] = ' ';
    for (a = 0; a < 3; a++)
        for (b = 0; b < 3; b++)
            punch(r + a * t, c + b * t, t);
}

int main(void)
{
    int n, a, b;
    scanf("%d", &n);
    // 일단 전부 별로 채우기
    for (a = 0; a < n; a++)
        for (b = 0; b < n; b++)
            board[a][b] = '*';
    punch(0, 0, n);
    for (a = 0; a < n; a++) {
        for (b = 0; b < n; b++)
            putchar(board[a][b]);
        putchar('\n');
    }
    return 0;
}
