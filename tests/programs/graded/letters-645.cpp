#include <iostream>
using namespace std;

void spaces(int k) {
	for (int i = 0; i < k; i++) cout << ' ';
}

int main() {
	int n;
	cin >> n;
	for (int i = 0; i < n; i++) {
		spaces(n - 1 - i);
		for (int j = 0; j < i; j++)
			cout << 'A' + j;
		for (int j = i; j >= 0; j--)
			cout << 'A' + j;
		cout << endl;
	}
	return 0;
}
