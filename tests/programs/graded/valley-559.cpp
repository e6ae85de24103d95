#include <iostream>
#include <algorithm>
#include <string>
using namespace std;

int main(){
    int n;
    cin>>n;
    string half(n,'-');
    char digit='1';
    for(int i=0;i<n;i++){
        half[i]=digit;
        string mirror=half;
        reverse(mirror.begin(),mirror.end());
        cout<<half<<mirror<<endl;
        digit++;
        if(digit>'9') digit='1';
    }
    return 0;
}
