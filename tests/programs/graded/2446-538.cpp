#include <iostream>
using namespace std;

void row(int sp, int st)
{
    for (int i = 0; i < sp; i++) cout << ' ';
    for (int i = 0; i < st; i++) cout << '*';
    cout << '\n';
}

int main()
{
    int n;
    cin >> n;
    for (int i = 0; i < n; i++)
        row(i, 2 * (n - i) - 1);
    for (int i = 0; i < n; i++)
        row(i, 2 * i + 1);
    return 0;
}
