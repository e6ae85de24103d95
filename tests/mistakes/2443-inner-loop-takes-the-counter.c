#include <stdio.h>
int main(){
  int n,i,j,stars;
  scanf("%d",&n);
  stars=2*n-1;
  for(i=0;i<n;i++){
    for(j=0;j<i;j++) printf(" ");
    for(i=0;i<stars;i++) printf("*");
    printf("\n");
    stars-=2;
  }
  return 0;
}
