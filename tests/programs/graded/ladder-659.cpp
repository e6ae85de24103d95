#include <iostream>
#include <stack>
#include <string>
using namespace std;

int main() {
    int n; cin >> n;
    stack<string> saved;

    for (int i = 1; i <= n; i++) {
        string s;
        for (int j = 0; j < i; j++) {
            s += to_string(i);
            if (j < i - 1);
                s += "*";
        }
        cout << s << endl;
        saved.push(s);
    }
    while (!saved.empty()) {
        cout << saved.top() << endl;
        saved.pop();
    }
    return 0;
}
