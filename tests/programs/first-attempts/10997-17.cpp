#include <iostream>
#include <vector>
#include <string>
using namespace std;

vector<string> v;

void solve(int n, int y, int x) {
	int w = 4 * n - 3;
	int h = 4 * n - 1;
	if (n == 1) {
		v[y][x] = v[y + 1][x] = v[y + 2][x] = '*';
		return;
	}
	for (int i = 1; i < w; i++) v[y][x--] = '*';
	for (int i = 1; i < h; i++) v[y++][x] = '*';
	for (int i = 1; i < w; i++) v[y][x++] = '*';
	for (int i = 1; i < h - 2; i++) v[y--][x] = '*';
	v[y][x] = '*';
	v[y][x - 1] = '*';
	solve(n - 1, y, x - 2);
}

int main() {
	int n;
	cin >> n;
	v.assign(4 * n - 1, string(4 * n - 3, ' '));
	solve(n, 0, 4 * n - 4);
	for (int i = 0; i < v.size(); i++)
		cout << v[i] << "\n";
	return 0;
}
