#include <bits/stdc++.h>
using namespace std;

vector<string> v;
string base[3] = {"  *  ", " * * ", "*****"};

void go(int r, int c, int n){
    if(n == 3){
        for(int i = 0; i < 3; i++)
            for(int j = 0; j < 5; j++)
                v[r+i][c+j] = base[i][j];
        return;
    }
    go(r, c + n/2, n/2);
    go(r + n/2, c, n/2);
    go(r + n/2, c + n - 1, n/2);
}

int main(){
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    v.assign(n, string(2*n - 1, ' '));
    go(0, 0, n);
    for(auto &s : v) cout << s << '\n';
}
