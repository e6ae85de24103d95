#include <iostream>
#include <string>
using namespace std;

int main() {
    int n;
    cin >> n;

    string up = "", down = "";
    for (int c = 0; c < n; c++) {
        if (c % 2 == 0) up += "* ";
        else down += " *";
    }

    int left = n;
    while (left--) {
        cout << up << '\n';
        if (n > 1) cout << down << '\n';
    }
}
