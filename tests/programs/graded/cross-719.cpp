#include <iostream>
#include <string>

using namespace std;

int main() {
    int n;
    cin >> n;

    int left = 0;
    int right = n - 1;
    string row(n, '.');
    while (left < n) {
        char mark = '0' + (left + 1) % 10;
        row[left] = mark;
        row[right] = mark;
        cout << "|" << row << "|" << endl;
        left++;
        right--;
    }
    return 0;
}
