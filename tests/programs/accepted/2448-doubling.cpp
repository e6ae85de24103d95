#include <bits/stdc++.h>
using namespace std;

vector<string> grow(int h)
{
    if (h == 3)
        return {"  *  ", " * * ", "*****"};
    vector<string> prev = grow(h / 2), res;
    string pad(h / 2, ' ');
    for (auto &p : prev)
        res.push_back(pad + p + pad);
    for (auto &p : prev)
        res.push_back(p + " " + p);
    return res;
}

int main()
{
    ios_base::sync_with_stdio(false);
    int h;
    cin >> h;
    for (auto &row : grow(h))
        cout << row << "\n";
}
