#include <stdio.h>

int main(void){
    int a[20][20]={0},n,i,j,k=1;
    scanf("%d",&n);
    int top=0,bottom=n-1,left=0,right=n-1;
    while(k<=n*n){
        for(i=left;i<=right;i++)
            a[top][i]=k++;
        for(i=top;i<=bottom;i++)
            a[i][right]=k++;
        right--;
        for(i=right;i>=left;i--)
            a[bottom][i]=k++;
        bottom--;
        for(i=bottom;i>=top;i--)
            a[i][left]=k++;
        left++;
    }
    for(i=0;i<n;i++){
        for(j=0;j<n;j++)
            printf("%4d",a[i][j]);
        printf("\n");
    }
    return 0;
}
