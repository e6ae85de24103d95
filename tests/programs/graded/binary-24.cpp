#include <iostream>
#include <string>
using namespace std;
int main(){
    int t;
    cin>>t;
    string line="";
    bool one=true;
    while(t--){
        if(one) line+="1";
        else line+="0";
        one=!one;
        cout<<line<<"\n";
    }
}
