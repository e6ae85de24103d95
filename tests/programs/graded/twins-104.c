#include <stdio.h>

int main()
{
    int n,k=0;
    printf("Enter the number: ");
    scanf("%d",&n);
    for(int i=1;i<2*n;i++){
        if(i<=n) k++;
        else k--;
        for(int j=1;j<=k;j++){
            printf("%d",k);
            if(j!=n)
            printf("*");
        }
        printf("\n");
    }

    return 0;
}
