#include <bits/stdc++.h>
using namespace std;

vector<string> board;

void draw(int level, int tip, int mid, int dir)
{
    if (level == 0)
        return;
    int h = (1 << level) - 1;
    for (int k = 0; k < h; k++)
    {
        board[tip + dir * k][mid - k] = '*';
        board[tip + dir * k][mid + k] = '*';
    }
    int base = tip + dir * (h - 1);
    for (int x = mid - h + 1; x < mid + h; x++)
        board[base][x] = '*';
    draw(level - 1, base - dir, mid, dir);
}

int main()
{
    int n;
    cin >> n;
    int h = (1 << n) - 1;
    board.assign(h, string(2 * h - 1, ' '));
    if (n % 2 == 1)
        draw(n, 0, h - 1, 1);
    else
        draw(n, h - 1, h - 1, -1);
    for (string s : board)
        cout << s.substr(0, s.rfind('*')) << '\n';
}
