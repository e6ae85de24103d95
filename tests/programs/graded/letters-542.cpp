#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int lines;
    cin >> lines;

    int i = 0;
    while (i < lines) {
        cout << setw(lines - i);
        for (char letter = 'A'; letter <= 'A' + i; letter++) {
            cout << letter;
        }
        for (int k = i - 1; k >= 0; k--) {
            cout << 'A' + k;
        }
        cout << "\n";
        i++;
    }
}
