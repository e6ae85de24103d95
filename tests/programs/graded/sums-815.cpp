#include <iostream>
#include <string>
using namespace std;

int main() {
    int n, result = 0;
    string expr;
    cin >> n;
    for (int k = 1; k <= n; k++) {
        if (!expr.empty()) expr += "+";
        expr += char('0' + k);
        result += k;
        cout << expr << " = " << result << endl;
    }
    return 0;
}
