#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
    int n;
    cin >> n;
    for (int row = 1; row <= n; row++)
    {
        cout << setw(4);
        for (int col = 1; col <= n; col++)
        {
            int value = (row % 2) ? (row - 1) * n + col : row * n - col + 1;
            cout << value;
        }
        cout << endl;
    }
}
