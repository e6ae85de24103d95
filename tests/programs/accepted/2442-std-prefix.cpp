#include <iostream>

int main()
{
	int input;
	std::cin >> input;

	for (int line = 0; line < input; line++)
	{
		for (int blank = input - 1; blank > line; blank--)
			std::cout << ' ';
		for (int star = 0; star < line * 2 + 1; star++)
			std::cout << '*';
		std::cout << '\n';
	}
}
