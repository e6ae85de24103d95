#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
	int n;
	cin >> n;
	bool forward = true;
	for (int i = 0; i < n; i++)
	{
		cout << setw(4);
		for (int j = 0; j < n; j++)
		{
			int num = forward ? i * n + j + 1 : (i + 1) * n - j;
			cout << num;
		}
		cout << '\n';
		forward = !forward;
	}
}
