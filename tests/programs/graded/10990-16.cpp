#include <bits/stdc++.h>
using namespace std;

void space(int k)
{
    for (int i = 0; i < k; i++) cout << ' ';
}

int main()
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n; cin >> n;
    for (int row = 1; row <= n; row++)
    {
        space(n - row);
        cout << '*';
        space(2 * row - 3);
        cout << '*';
        cout << '\n';
    }
    return 0;
}
