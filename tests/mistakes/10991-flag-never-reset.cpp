#include <iostream>
using namespace std;

int main() {
	int n;
	bool flag = true;
	cin >> n;

	for (int i = 1; i <= n; ++i) {
		for (int j = i; j < n; ++j)
			cout << " ";
		for (int j = 1; j < 2 * i; ++j) {
			if (flag)
				cout << "*";
			else
				cout << " ";
			flag = !flag;
		}
		cout << "\n";
	}
}
