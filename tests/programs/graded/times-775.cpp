#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main(){
  int limit;
  cin >> limit;

  cout << " x|" << setw(4);
  for (int c = 1; c <= limit; c++)
    cout << c;
  cout << endl << "--+" << string(limit * 4, '-') << endl;

  for (int r = 1; r <= limit; r++){
    cout << setw(2) << r << "|";
    for (int c = 1; c <= limit; c++)
      cout << setw(4) << r * c;
    cout << endl;
  }
  return 0;
}
