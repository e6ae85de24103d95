#include <iostream>
using namespace std;

int main() {
  int n;
  cin >> n;

  string bar = "+";
  for (int i = 0; i < n; i++) bar = bar + "---+";

  cout << bar << "\n";
  for (int i = 1; i <= n; i++) {
    if (i < 10) cout << "| " << i << " ";
    else cout << "|" << i << " ";
  }
  cout << "|";
  cout << bar << "\n";
  for (char c = 'a'; c < 'a' + n - 1; c++) {
    cout << "| " << c << " ";
  }
  cout << "|\n";
  cout << bar << "\n";
}
