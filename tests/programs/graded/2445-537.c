#include <stdio.h>

int main(void){
    int n, k;
    scanf("%d", &n);
    for(int y = 1; y < 2*n; y++){
        if(y <= n) k = y;
        else k = 2*n - y;
        for(int x = 1; x <= 2*n; x++){
            if(x <= k || x >= 2*n - k) printf("*");
            else printf(" ");
        }
        printf("\n");
    }
    return 0;
}
