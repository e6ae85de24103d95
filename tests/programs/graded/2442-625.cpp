#include<iostream>

int main(){
  int n;
  std::cin>>n;
  for(int i=0;i<n;i++){
    for(int j=1;j<=n+i;j++){
      if(n-i<=j<=n+i) std::cout<<"*";
      else std::cout<<" ";
    }
    std::cout<<"\n";
  }
  return 0;
}
