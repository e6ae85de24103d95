#include <iostream>
#include <iomanip>
using namespace std;

int cell(int r, int c, int n) {
  if (r % 2 == 1)
    return (r - 1) * n + c;
  return r * n - c + 1;
}

int main() {
  int n;
  cin >> n;
  for (int r = 1; r <= n; r++) {
    cout << setw(4);
    for (int c = 1; c <= n; c++) {
      cout << cell(r, c, n);
    }
    cout << endl;
  }
}
