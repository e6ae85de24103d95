#include <stdio.h>

int main(){
    int n,i,j;
    int now=1;
    scanf("%d",&n);
    for(i=1;i<=n;i++){
        if(i%2==1){
            for(j=0;j<n;j++){
                printf("%4d",now);
                now++;
            }
            now=now+n-1;
        }
        else{
            for(j=0;j<n;j++){
                printf("%4d",now);
                now--;
            }
            now=now+n;
        }
        printf("\n");
    }
    return 0;
}
