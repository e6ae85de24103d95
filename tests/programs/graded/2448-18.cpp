#include <iostream>
#include <cstring>
using namespace std;

char board[3073][3072];

void draw(int r, int c, int len) {
    if (len == 3) {
        board[r][c] = '*';
        board[r + 1][c - 1] = '*';
        board[r + 1][c + 1] = '*';
        for (int i = -2; i <= 2; i++)
            board[r + 2][c + i] = '*';
        return;
    }
    draw(r, c, len / 2);
    draw(r + len / 2, c - len / 2, len / 2);
    draw(r + len / 2, c + len / 2, len / 2);
}

int main() {
    ios_base::sync_with_stdio(0);
    int N;
    cin >> N;
    memset(board, ' ', sizeof(board));
    draw(0, N - 1, N);
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < 2 * N - 1; j++)
            cout << board[i][j];
        cout << "\n";
    }
}
