#include <iostream>
using namespace std;

int main()
{
	int n;
	cin >> n;
	int base = 0;
	for (int row = 1; row <= n; row++)
	{
		if (row % 2 != 0)
		{
			for (int k = 1; k <= n; k++)
			{
				cout << base + k;
				if (k != n) cout << ",";
			}
		}
		else
		{
			for (int k = n; k >= 1; k--)
			{
				cout << base + k;
				if (k != n) cout << ",";
			}
		}
		cout << "\n";
		base += n;
	}
}
