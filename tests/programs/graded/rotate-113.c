#include<stdio.h>
int main(){
  int n,i,j,x;
  scanf("%d",&n);
  for(i=1;i<=n;i++){
    x=i;
    for(j=1;j<=n;j++){
      if(x==n){
        printf("%d",x);
        x=1;
      }
      else{
        printf("%d, ",x);
        x++;
      }
    }
    printf("\n");
  }
  return 0;
}
