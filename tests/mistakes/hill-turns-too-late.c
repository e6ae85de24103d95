#include <stdio.h>

int main(){
    int n,i,j,v;
    scanf("%d",&n);
    for(i=1;i<=n;i++){
        for(j=i;j<n;j++)
            printf("  ");
        v=1;
        for(j=1;j<=2*i-1;j++){
            printf("%d",v);
            if(j!=2*i-1)
                printf("-");
            if(j<=i)
                v++;
            else
                v--;
        }
        printf("\n");
    }
    return 0;
}
