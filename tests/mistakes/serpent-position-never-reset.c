#include<stdio.h>
int main(){
    int n,i,line=1,pos=0;
    scanf("%d",&n);
    for(i=1;i<n*n;i++){
        if(line%2==1)
            printf("%d",i);
        else
            printf("%d",line*n-pos);
        pos++;
        if(i%n==0){
            printf("\n");
            line++;
        }
        else
            printf("\t");
    }
    return 0;
}
