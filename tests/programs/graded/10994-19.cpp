#include <iostream>
#include <vector>
#include <string>
using namespace std;

vector<string> pic;

void square(int n, int start)
{
	if (n == 0) return;
	int len = 4 * n - 3;
	int end = start + len - 1;
	for (int i = start; i < len; i++)
	{
		pic[start][i] = '*';
		pic[end][i] = '*';
		pic[i][start] = '*';
		pic[i][end] = '*';
	}
	square(n - 1, start + 1);
}

int main()
{
	int n;
	cin >> n;
	pic.assign(4 * n - 3, string(4 * n - 3, ' '));
	square(n, 0);
	for (string s : pic)
		cout << s << "\n";
}
