#include <bits/stdc++.h>
using namespace std;

string base[3] = {"  *  ", " * * ", "*****"};
vector<string> v;

// (r,c) = top left corner of the box
void go(int r, int c, int n){
    if(n == 3){
        for(int i=0;i<3;i++)
            for(int j=0;j<4;j++)
                v[r+i][c+j] = base[i][j];
        return;
    }
    int half = n/2;
    go(r, c+half, half);
    go(r+half, c, half);
    go(r+half, c+n-1, half);
}

int main(){
    int n; cin >> n;
    v.assign(n, string(2*n-1, ' '));
    go(0,0,n);
    for(auto s : v) cout << s << "\n";
}
