#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    cin >> n;
    string expr = "";
    int total = 0;
    for (int i = 1; i <= n; i++) {
        if (i != 1) {
            expr += "+";
        }
        expr += i + '0';
        total = total + i;
        cout << expr << "=" << total << endl;
    }
    return 0;
}
