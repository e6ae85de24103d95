#include <iostream>
#include <cstring>
using namespace std;

char arr[3072][6144];

void solve(int h, int y, int x)
{
    if (h == 3)
    {
        arr[y][x] = '*';
        arr[y + 1][x - 1] = '*';
        arr[y + 1][x + 1] = '*';
        for (int i = -2; i < 2; i++)
            arr[y + 2][x + i] = '*';
        return;
    }
    solve(h / 2, y, x);
    solve(h / 2, y + h / 2, x - h / 2);
    solve(h / 2, y + h / 2, x + h / 2 - 1);
}

int main()
{
    int N;
    cin >> N;
    memset(arr, ' ', sizeof(arr));
    solve(N, 0, N - 1);
    for (int i = 0; i < N; i++)
    {
        for (int j = 0; j < 2 * N - 1; j++)
            cout << arr[i][j];
        cout << '\n';
    }
    return 0;
}
