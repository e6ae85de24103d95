#include <iostream>
#include <string>
using namespace std;

int n;

void edge() {
	cout << string(n, '*') << string(2 * n - 1, ' ') << string(n, '*') << "\n";
}

void body(int k) {
	string bar = "*" + string(n - 2, ' ') + "*";
	cout << string(k, ' ') << bar;
	if (k == n - 1) {
		cout << bar << "\n";
	}
	else {
		cout << string(2 * (n - k) - 3, ' ') << bar << "\n";
	}
}

int main() {
	cin >> n;
	edge();
	for (int i = 1; i < n; i++) body(i);
	for (int i = n - 2; i >= 1; i--) body(i);
	edge();
	return 0;
}
