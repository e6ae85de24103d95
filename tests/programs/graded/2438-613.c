#include <stdio.h>

int main(void){
    int a,b,c;
    scanf("%d",&a);
    for(b=1;b<=a;b++)
        for(c=1;c<=b;c++)
            printf("*");
        printf("\n");
    return 0;
}
