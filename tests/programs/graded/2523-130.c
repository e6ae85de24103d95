#include <stdio.h>

int main(void)
{
    int n = 0;
    int i, j;
    scanf("%d", n);
    for(i=1; i<=n; i++){
        for(j=0; j<i; j++)
            printf("*");
        printf("\n");
    }
    for(i=n-1; i>0; i--){
        for(j=0; j<i; j++)
            printf("*");
        printf("\n");
    }
    return 0;
}
