#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    cin >> n;
    string stars(n, '*');
    while (!stars.empty()) {
        cout << stars << endl;
        stars.pop_back();
    }
    return 0;
}
