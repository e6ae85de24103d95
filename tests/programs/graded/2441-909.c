#include<stdio.h>
int main(){
    int a;
    int jul=0,bin=0,byul;
    scanf("%d",&a);
    while(jul<a){
        while(bin<jul){
            printf(" ");
            bin++;
        }
        byul=a-jul;
        while(byul>0){
            printf("*");
            byul--;
        }
        printf("\n");
        jul++;
    }
}
