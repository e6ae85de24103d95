#include <iostream>
#include <cstdlib>
using namespace std;
int main(){
    int N; cin>>N;
    for(int i=0;i<N;i++){
        for(int j=0;j<N-1-i;j++) cout<<" ";
        for(int j=-i;j<=i;j++){
            int d=i-abs(j);
            cout<<'A'+d;
        }
        cout<<"\n";
    }
    return 0;
}
