#include <stdio.h>
#define MAX 12

void show(int a[], int n){
    for(int i = 0; i < n-1; i++)
        printf("%d,", a[i]);
    printf("%d\n", a[n-1]);
}

void shift(int a[], int n){
    for(int i = 0; i < n-1; i++)
        a[i] = a[i+1];
    a[n-1] = a[0];
}

int main(){
    int a[MAX], n;
    scanf("%d", &n);
    for(int i = 0; i < n; i++)
        a[i] = i+1;
    for(int t = 0; t < n; t++){
        show(a, n);
        shift(a, n);
    }
    return 0;
}
