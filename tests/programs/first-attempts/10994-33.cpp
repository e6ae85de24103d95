#include<iostream>
using namespace std;

bool arr[101][101];

void box(int s, int e)
{
	if (s > e) return;
	for (int i = s; i <= e; i++)
	{
		arr[s][i] = true;
		arr[e][i] = true;
		arr[i][s] = true;
		arr[i][e] = true;
	}
	box(s + 2, e - 2);
}

int main()
{
	int N;
	cin >> N;
	int len = 1 + (N - 1) * 4;
	box(0, len - 1);
	for (int i = 0; i < len; i++)
	{
		for (int j = 0; j < len; j++)
		{
			if (arr[i][j]) cout << "*";
			else cout << " ";
		}
		cout << endl;
	}
}
