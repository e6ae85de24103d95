#include <iostream>
#include <string>
using namespace std;

int main(){
    int n; cin >> n;
    string L = "", R = "";
    for(int i = 1; i <= n; i++){
        string d = to_string(i % 10);
        L += d;
        R += d;
        string pad(n - i, '.');
        cout << L << pad << "|" << pad << R << "\n";
    }
    return 0;
}
