#include <iostream>
using namespace std;

int main()
{
	int n;
	cin >> n;

	for (int start = 1; start <= n; start++)
	{
		int cur = start;
		for (int col = 0; col < n; col++)
		{
			cout << cur;
			if (cur != n) cout << ',';
			cur++;
			if (cur > n) cur = 1;
		}
		cout << '\n';
	}
	return 0;
}
