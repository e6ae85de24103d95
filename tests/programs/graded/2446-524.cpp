#include <iostream>
#include <string>
using namespace std;

int main() {
	int n;
	cin >> n;
	int space = 0;
	int width = 2 * n + 1;

	for (int t = 1; t < 2 * n; t++) {
		cout << string(space, ' ') << string(width, '*') << endl;
		if (t <= n) {
			space++;
			width -= 2;
		}
		else {
			space--;
			width += 2;
		}
	}
	return 0;
}
