#include <iostream>
#define SIZE 400
using namespace std;

bool arr[SIZE][SIZE];

void square(int from, int to)
{
	if (from > to) return;
	for (int k = from; k <= to; k++)
	{
		arr[from][k] = true;
		arr[to][k] = true;
		arr[k][from] = true;
		arr[k][to] = true;
	}
	square(from + 2, to - 2);
}

int main()
{
	int n;
	cin >> n;
	int side = 4 * n - 3;
	square(0, side - 1);
	for (int i = 0; i < side; i++)
	{
		for (int j = 0; j < side; j++)
		{
			if (arr[i][j]) cout << "*";
			else cout << " ";
		}
		cout << endl;
	}
	return 0;
}
