#include <iostream>
#include <string>
using namespace std;

int n;

void row(int i)
{
	string bar = "*" + string(n - 2, i == 0 ? '*' : ' ') + "*";
	cout << string(i, ' ') << bar;
	if (i == n - 1)
		cout << bar.substr(1);
	else
		cout << string(2 * (n - i) - 1, ' ') << bar;
	cout << '\n';
}

int main()
{
	ios::sync_with_stdio(false);
	cin >> n;
	for (int i = 0; i < n; i++) row(i);
	for (int i = n - 1; i >= 0; i--) row(i);
}
