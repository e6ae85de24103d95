#include <bits/stdc++.h>
using namespace std;

int main(){
    ios::sync_with_stdio(0);
    cin.tie(0);
    int n; cin>>n;
    for(int i=0;i<n;i++){
        for(int j=0;j<n+i;j++){
            if(j<n-1-i) cout<<' ';
            else if((i+j)%2==0) cout<<'*';
            else cout<<' ';
        }
        cout<<'\n';
    }
}
