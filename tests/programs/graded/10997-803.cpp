#include<iostream>
#include<algorithm>
using namespace std;
int main(){
	int n;
	cin>>n;
	if(n==1){ cout<<"*"; return 0; }
	int w=4*n-3, h=4*n-1;
	for(int y=0;y<h;y++){
		for(int x=0;x<w;x++){
			int d=min(min(y,h-1-y),min(x,w-1-x));
			if(d%2==0) cout<<"*";
			else cout<<" ";
		}
		cout<<"\n";
	}
}
