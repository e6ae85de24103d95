#include <iostream>
using namespace std;

int addUpTo(int k) {
    if (k == 0) return 0;
    return k + addUpTo(k - 1);
}

int main() {
    int n;
    cin >> n;
    for (int row = 1; row < n; row++) {
        cout << 1;
        for (int k = 2; k <= row; k++)
            cout << "+" << k;
        cout << " = " << addUpTo(row) << endl;
    }
}
