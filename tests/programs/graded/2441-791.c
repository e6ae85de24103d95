#include<stdio.h>
int main(){
    int line;
    printf("줄 수를 입력하세요: ");
    scanf("%d",&line);
    for(int a=0;a<line;a++){
        for(int b=0;b<=a;b++) printf(" ");
        for(int c=line;c>a;c--) printf("*");
        printf("\n");
    }
}
