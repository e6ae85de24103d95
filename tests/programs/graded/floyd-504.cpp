#include <iostream>
using namespace std;

int main() {
    int N;
    cin >> N;
    int value = 1, line = 1, col = 0;
    while (value <= N) {
        cout << value;
        value++;
        col++;
        if (col == line) {
            cout << endl;
            line++;
            col = 1;
        } else {
            cout << "-";
        }
    }
    return 0;
}
