#include <iostream>
using namespace std;

int main()
{
    int limit;
    cin >> limit;
    int perLine = 1;
    int printed = 0;
    for (int value = 1; value <= limit; value++)
    {
        cout << value << " ";
        printed++;
        if (printed == perLine)
        {
            cout << endl;
            printed = 0;
        }
        perLine++;
    }
    return 0;
}
