#include <stdio.h>
int main(void){
    int n;
    scanf("%d", &n);
    for(int i = 1; i <= n; i++){
        for(int j = 0; j < n; j++){
            if(j > 0) printf(", ");
            printf("%d", (i + j) % n);
        }
        printf("\n");
    }
    return 0;
}
