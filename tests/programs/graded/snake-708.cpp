#include <iostream>
#include <iomanip>
using namespace std;

int cell(int r, int c, int n){
  if (r % 2 == 1){
    return (r - 1) * n + c;
  }
  return r * n - c;
}

int main(){
  int n;
  cin >> n;
  for (int r = 1; r <= n; r++){
    for (int c = 1; c <= n; c++){
      cout << setw(4) << cell(r, c, n);
    }
    cout << '\n';
  }
}
