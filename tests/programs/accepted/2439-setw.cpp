#include<iostream>
#include<iomanip>
#include<string>
using namespace std;
int main(void)
{
    int width;
    string s;
    cin>>width;
    do
    {
        s+='*';
        cout<<setw(width)<<s<<endl;
    }while((int)s.length()<width);
    return 0;
}
