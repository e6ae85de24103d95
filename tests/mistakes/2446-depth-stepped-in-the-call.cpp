#include <iostream>
using namespace std;

void show(int blank, int star)
{
    for (int i = 0; i < blank; i++) cout << ' ';
    for (int i = 0; i < star; i++) cout << '*';
    cout << '\n';
}

void sand(int n, int depth)
{
    if (n == 1) { show(depth, 1); return; }
    show(depth, 2 * n - 1);
    sand(n - 1, ++depth);
    show(depth, 2 * n - 1);
}

int main()
{
    int n;
    cin >> n;
    sand(n, 0);
}
