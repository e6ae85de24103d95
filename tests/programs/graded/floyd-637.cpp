#include <bits/stdc++.h>
using namespace std;

int main()
{
    int n, k = 1;
    cin >> n;
    vector<string> lines(n);
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j <= i; j++)
        {
            if (j != 0) lines[i] += " ";
            lines[i] += '0' + k;
            k++;
        }
    }
    for (auto s : lines) cout << s << "\n";
}
