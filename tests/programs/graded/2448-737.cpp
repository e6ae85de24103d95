#include <bits/stdc++.h>
using namespace std;

vector<string> board;

void go(int r, int c, int h)
{
    if (h == 3)
    {
        board[r][c] = '*';
        board[r + 1][c - 1] = board[r + 1][c + 1] = '*';
        for (int k = -2; k < 2; k++)
            board[r + 2][c + k] = '*';
        return;
    }
    h /= 2;
    go(r, c, h);
    go(r + h, c - h, h);
    go(r + h, c + h, h);
}

int main()
{
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    board.assign(n, string(2 * n - 1, ' '));
    go(0, n, n);
    for (auto &s : board) cout << s << '\n';
}
