#include<iostream>

int main()
{
	int size;
	std::cin >> size;

	for (int a = size; a >= 1; a--)
	{
		for (int b = size; b > a; b--)
			std::cout << " ";
		for (int c = 1; c < a * 2; c++)
			std::cout << "*";
		std::cout << std::endl;
	}
	for (int a = 2; a <= size; a++)
	{
		for (int b = size; b > a; b--)
			std::cout << " ";
		for (int c = 1; c < a * 2; c++)
			std::cout << "*";
	}
	std::cout << std::endl;
}
