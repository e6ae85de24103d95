#include <bits/stdc++.h>
using namespace std;

int main(){
  ios::sync_with_stdio(0);
  cin.tie(0);
  int n; cin >> n;
  int sp = 0, st = 2*n-1;
  for(int i = 1; i < 2*n; i++){
    for(int j = 0; j < sp; j++) cout << " ";
    for(int j = 0; j < st; j++) cout << "*";
    cout << "\n";
    if(i < n){ sp++; st -= 2; }
    else{ sp--; st += 2; }
  }
}
