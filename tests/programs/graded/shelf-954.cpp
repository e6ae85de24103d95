#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;

int main() {
	int n;
	cin >> n;
	vector<string> v;

	for (int i = 0; i < n; i++) {
		string a, b;
		for (int j = 0; j < n; j++) {
			a += to_string((j + 1) % 10);
			a += "|";
			b += "-+";
		}
		a.pop_back();
		v.push_back(a);
		v.push_back(b);
	}
	v.pop_back();

	for (int i = 0; i < v.size(); i++)
		cout << v[i] << '\n';
	return 0;
}
