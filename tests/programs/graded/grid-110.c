#include <stdio.h>

void line(int n){
    int i;
    for(i=0;i<n;i++){
        printf("+--+");
    }
    printf("\n");
}

int main(){
    int n,i,j;
    scanf("%d",&n);
    line(n);
    for(i=0;i<n;i++){
        for(j=0;j<n;j++){
            printf("|  |");
        }
        printf("\n");
        line(n);
    }
    return 0;
}
