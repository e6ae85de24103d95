#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
    int number;
    cin >> number;
    for (int row = 1; row <= number; row++)
    {
        cout << row << ":" << setw(4);
        for (int col = 1; col <= row; col++)
        {
            cout << row * col;
        }
        cout << "\n";
    }
    return 0;
}
