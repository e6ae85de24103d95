#include <iostream>
using namespace std;

int n;

int main() {
	cin >> n;
	// first line
	for (int i = 0; i < n; i++) cout << "*";
	for (int i = 0; i < 2 * n - 3; i++) cout << " ";
	for (int i = 0; i < n; i++) cout << "*";
	cout << endl;

	int gap = 2 * n - 5;
	for (int i = 1; i < n; i++) {
		for (int j = 0; j < i; j++) cout << " ";
		cout << "*";
		for (int j = 0; j < n - 2; j++) cout << " ";
		cout << "*";
		for (int j = 0; j < gap; j++) cout << " ";
		cout << "*";
		for (int j = 0; j < n - 2; j++) cout << " ";
		cout << "*" << endl;
		gap -= 2;
	}
	// bottom

	return 0;
}
