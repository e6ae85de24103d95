#include <iostream>
#include <vector>
#include <string>
using namespace std;

vector<string> pic(1100, string(2200, ' '));

int height(int k)
{
	return (2 ^ k) - 1;
}

void draw(int k, int top, int mid)
{
	if (k == 0) return;
	int h = height(k);
	bool up = (k % 2 == 0);
	for (int i = 0; i < h; i++)
	{
		int y = up ? top + i : top + h - 1 - i;
		pic[y][mid - i] = '*';
		pic[y][mid + i] = '*';
		if (i == h - 1)
			for (int x = mid - i; x <= mid + i; x++) pic[y][x] = '*';
	}
	draw(k - 1, up ? top + h / 2 : top + 1, mid);
}

int main()
{
	int n;
	cin >> n;
	draw(n, 0, 1050);
	int h = height(n);
	for (int i = 0; i < h; i++)
	{
		string s = pic[i].substr(1050 - h + 1);
		cout << s.substr(0, s.rfind('*') + 1) << "\n";
	}
	return 0;
}
