#include <iostream>
#include <string>
using namespace std;

void drawRow(int n, int k) {
    cout << string(n - k, ' ');
    cout << string(2 * k - 1, '*') << endl;
}

int main() {
    int n;
    cin >> n;
    for (int k = 1; k <= n; k++)
        drawRow(n, k);
    for (int k = n; k >= 1; k--)
        drawRow(n, k);
    return 0;
}
