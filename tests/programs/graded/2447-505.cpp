#include <iostream>
using namespace std;

void dot(int y, int x, int k)
{
	if (k == 0)
	{
		cout << '*';
		return;
	}
	if (y / k % 3 == 1 && x / k % 3 == 1)
	{
		cout << ' ';
	}
	dot(y, x, k / 3);
}

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	int N;
	cin >> N;
	for (int y = 0; y < N; y++)
	{
		for (int x = 0; x < N; x++)
			dot(y, x, N / 3);
		cout << '\n';
	}
}
