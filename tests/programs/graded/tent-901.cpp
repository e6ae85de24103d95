#include <iostream>
using namespace std;

void printRow(int level, int n) {
    for (int i = 0; i < n - level; i++) {
        cout << "  ";
    }
    for (int i = 0; i < level - 1; i++) {
        cout << 'A' + i << "-";
    }
    char c = 'A' + level - 1;
    while (c > 'A') {
        cout << c << "-";
        c--;
    }
    cout << "A" << endl;
}

int main() {
    int n;
    cin >> n;
    for (int level = 1; level <= n; level++) {
        printRow(level, n);
    }
    return 0;
}
