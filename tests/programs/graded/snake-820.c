#include <stdio.h>
int main(){
  int n;
  int back=0;
  scanf("%d",&n);
  for(int y=0;y<n;y++){
    back=y%2;
    for(int x=0;x<n;x++){
      int v=y*n+x;
      if(back=1) v=(y+1)*n-x;
      printf("%4d",v);
    }
    printf("\n");
  }
  return 0;
}
