#include <iostream>
using namespace std;

int main()
{
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++)
    {
        int total = 0;
        for (int j = 1; j <= i; j++)
        {
            cout << j << "+";
            total = total + i;
        }
        cout << "=" << total << endl;
    }
    return 0;
}
