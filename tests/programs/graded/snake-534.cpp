// Lab 5 - zigzag numbers
#include <iostream>
using namespace std;

int cell(int i, int j, int n)
{
    if (i % 2 != 0)
        return (i - 1) * n + j;
    return i * n - j + 1;
}

int main()
{
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++)
    {
        cout << cell(i, 1, n);
        for (int j = 2; j <= n; j++)
            cout << "/t" << cell(i, j, n);
        cout << endl;
    }
    return 0;
}
