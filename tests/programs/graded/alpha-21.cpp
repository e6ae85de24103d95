#include <iostream>
using namespace std;

int main() {
    int height;
    cin >> height;
    for (int i = 0; i < height; i++) {
        for (int s = height - 1; s > i; s--)
            cout << " ";
        for (int j = 0; j <= i; j++)
            cout << 'A' + j;
        for (int j = i - 1; j >= 0; j--)
            cout << 'A' + j;
        cout << endl;
    }
    return 0;
}
