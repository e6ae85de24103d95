#include<stdio.h>
int main(){
    int a,b,c,n;
    scanf("%d",&n);
    for(a=1;a<=n;a++){
        for(b=n;b>a;b--) printf(" ");
        for(c=1;c<=2*a-1;c++) printf("*");
        printf("\n");
    }
    for(a=1;a<=n;a++){
        for(b=1;b<=a;b++) printf(" ");
        for(c=1;c<=2*(n-a)+1;c++) printf("*");
        printf("\n");
    }
}
