#include <stdio.h>
int main(){
  int n,base=0,t;
  scanf("%d",&n);
  while(base<n*n){
    //there
    for(t=base+1;t<=base+n;t++) printf("%d ",t);
    printf("\n");
    //and back
    for(t=base+2*n;t>base+n;t--) printf("%d ",t);
    printf("\n");
    base+=2*n;
  }
  return 0;
}
