#include <stdio.h>
#include <stdlib.h>

int main()
{
    int n,i,j,cont;
    scanf("%d",&n);
    for(i=1;i<=n;i++){
        cont=i;
        for(j=1;j<=n;j++){
            if(i==1){
                printf("%d ",cont%10);
                cont++;
            }else if(i==n){
                printf("%d ",cont%10);
                cont++;
            }else if(j==1||j==n){
                printf("%d ",cont%10);
                cont++;
            }else{
                printf("  ");
            }
        }
        printf("\n");
    }
    return 0;
}
