#include <iostream>

int main() {
	int N;
	std::cin >> N;

	for (int y = 1; y < N * 2; y++) {
		int wing = (y <= N) ? y : N * 2 - y;
		for (int x = 1; x <= N * 2; x++) {
			if (x <= wing && x > N * 2 - wing)
				std::cout << "*";
			else
				std::cout << " ";
		}
		std::cout << "\n";
	}
}
