#include<stdio.h>
int hap(int k){
    return k*(k-1)/2;
}
int main(){
    int x,a=1,b;
    scanf("%d",&x);
    while(a<=x){
        for(b=1;b<=a;b++){
            printf("%d+",b);
        }
        printf("=%d\n",hap(a));
        a++;
    }
    return 0;
}
