#include<stdio.h>
int main(){
    int n,line=1,sp,st=0;
    printf("줄 수를 입력하세요: ");
    scanf("%d",&n);
    while(line<=n){
        sp=0;
        while(sp<n-line){
            printf(" ");
            sp++;
        }
        while(st<line*2-1){
            printf("*");
            st++;
        }
        printf("\n");
        line++;
    }
}
