#include <stdio.h>
#include <stdlib.h>

int main(){
    int n, d, qtd, k;
    scanf("%d", &n);
    for(d = -(n-1); d <= n-1; d++){
        qtd = abs(d) + 1;
        for(k = 0; k < qtd; k++){
            printf("%d-", qtd);
        }
        printf("%d\n", qtd);
    }
    return 0;
}
