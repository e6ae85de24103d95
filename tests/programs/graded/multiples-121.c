#include<stdio.h>
int main(){
int n,i,j;
scanf("%d",&n);
for(i=1;i<=n;i++){
    printf("%d: ",i);
    for(j=1;j<=n;j++){
        printf("%4d",i*j);
    }
    printf("\n");
}
return 0;}
