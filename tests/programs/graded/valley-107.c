#include <stdio.h>
int main(){
    int n, dot;
    scanf("%d", &n);
    dot = n*2-2;
    for(int i = 0; i < n; i++){
        for(int j = 0; j <= i; j++){
            printf("%d", (j+1)%10);
        }
        for(int j = 0; j < dot; j++){
            printf(".");
        }
        for(int j = i; j >= 0; j--){
            printf("%d", (j+1)%10);
        }
        dot--;
        printf("\n");
    }
    return 0;
}
