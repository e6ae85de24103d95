#include <iostream>
#include <string>
using namespace std;

int main()
{
	int N;
	cin >> N;
	string star = "*";
	string space = " ";

	for (int i = 1; i <= N; i++)
		cout << space * (N - i) << star * i << endl;
	for (int i = N - 1; i >= 1; i--)
		cout << space * (N - i) << star * i << endl;

	return 0;
}
