#include<stdio.h>
int main(){
    int n;
    int row=0;
    scanf("%d",&n);
    while(row<n){
        int k=0;
        while(k<n){
            putchar('*');
            k++;
        }
        putchar('\n');
        n--;
        row++;
    }
}
