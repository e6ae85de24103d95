#include <stdio.h>
int main()
{
    int n, i, j, result;
    scanf("%d", &n);
    for(i=1; i<=n; i++){
        printf("%d:", i);
        for(j=1; j<=i; j++){
            result = i*j;
            printf("   %d", result);
        }
        printf("\n");
    }
    return 0;
}
