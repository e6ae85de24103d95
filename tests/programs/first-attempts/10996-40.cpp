#include <iostream>
using namespace std;

int main(void) {
	int n;
	cin >> n;

	if (n == 1) {
		cout << "*";
		return 0;
	}

	for (int i = 0; i < n; i++) {
		// 홀수줄
		for (int j = 0; j < n / 2; j++) {
			cout << "* ";
		}
		cout << "\n";
		// 짝수줄
		for (int j = 0; j < n / 2; j++) {
			cout << " *";
		}
		cout << "\n";
	}
	return 0;
}
