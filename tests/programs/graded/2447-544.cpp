#include <iostream>
using namespace std;

void pattern(int n) {
	if (n == 3) {
		cout << "***\n* *\n***\n";
		return;
	}
	for (int k = 1; k <= 9; k++) {
		if (k == 5) {
			for (int s = 0; s < n / 3; s++) cout << " ";
		}
		else pattern(n / 3);
	}
}

int main() {
	int n;
	cin >> n;
	pattern(n);
}
