// Homework 3: grid
#include <iostream>
using namespace std;

int main()
{
	int size;
	cout << "Enter the size of the grid: ";
	cin >> size;

	for (int row = 0; row < size; row++)
	{
		for (int col = 0; col < size; col++)
		{
			cout << "+--";
		}
		cout << "+" << endl;
		for (int col = 0; col < size; col++)
		{
			cout << "|  ";
		}
		cout << endl;
	}
	return 0;
}
