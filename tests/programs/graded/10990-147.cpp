#include <iostream>
using namespace std;

int main(void) {
	int N;
	cin >> N;
	for (int i = 0; i < N; i++) {
		for (int j = 1; j < N - i; j++)
			cout << ' ';
		cout << '*';
		for (int j = 0; j < 2 * i - 1; j++)
			cout << ' ';
		cout << "*\n";
	}
	return 0;
}
