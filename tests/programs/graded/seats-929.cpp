#include <iostream>
using namespace std;
int cnt;
int main(void)
{
    int n, i, j;
    cin >> n;
    for(i=0; i<n; i++)
    {
        cout << char('A'+i) << ": ";
        for(j=0; j<=i; j++)
        {
            cout << ++cnt;
            if(j < n-1)
                cout << '/';
        }
        cout << endl;
    }
    return 0;
}
