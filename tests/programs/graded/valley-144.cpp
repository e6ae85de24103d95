#include<iostream>
using namespace std;
int main()
{
	int n,i,j,k;
	cin>>n;
	for(i=1;i<=n;i++)
	{
		for(j=1;j<=i;j++)
		cout<<j%10;
		for(k=1;k<=n-i;k++)
		cout<<".";
		for(k=j;k>0;k--)
		cout<<k%10;
		cout<<endl;
	}
}
