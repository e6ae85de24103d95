#include<stdio.h>
int main(void){
    int n;
    int start=1, end;
    scanf("%d", &n);
    for(int i=1; i<=n; i++){
        end=start+i;
        for(int k=start; k<=end; k++){
            if(k==end)
                printf("%d\n", k);
            else
                printf("%d ", k);
        }
        start=end;
    }
    return 0;
}
