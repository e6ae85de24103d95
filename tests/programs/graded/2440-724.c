#include<stdio.h>
int main(){
    int num;
    int cnt=0;
    scanf("%d",&num);
    while(cnt<num){
        for(int k=0;k<num;k++){
            printf("*");
        }
        printf("\n");
        num--;
        cnt++;
    }
}
