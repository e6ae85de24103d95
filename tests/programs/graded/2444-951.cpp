#include <bits/stdc++.h>
using namespace std;

int main(){
    int n;
    cin>>n;
    int mid=n-1;
    for(int r=0;r<2*n-1;r++){
        int d=abs(mid-r);
        for(int c=0;c<n;c++){
            if(c<d) cout<<' ';
            else cout<<'*';
        }
        cout<<endl;
    }
    return 0;
}
