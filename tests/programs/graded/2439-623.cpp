#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main() {
    int n;
    cin >> n;
    string stars = "";
    for (int i = 1; i <= n; i++) {
        stars += "*";
        cout << setw(n - i) << stars << endl;
    }
    return 0;
}
