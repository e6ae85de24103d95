#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main() {
	int N;
	cin >> N;
	string s(N, '*');
	while (!s.empty()) {
		cout << left << setw(N) << s << endl;
		s.pop_back();
	}
	return 0;
}
