#include <iostream>
using std::cin;
using std::cout;

int main()
{
	int n;
	cin >> n;
	int start = 1;
	while (start <= n) {
		int cur = start;
		for (int k = 0; k < n; ++k) {
			cout << cur << ", ";
			cur++;
			if (cur >= n) cur = 1;
		}
		cout << "\n";
		start++;
	}
	return 0;
}
