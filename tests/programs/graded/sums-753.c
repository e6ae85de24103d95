#include<stdio.h>
int main(){
int n,a,b,hap;
scanf("%d",&n);
for(a=1;a<=n;a++){
hap=0;
for(b=1;b<=a;b++){
printf("%d+",b);
hap=hap+a;
}
printf("=%d\n",hap);
}
return 0;
}
