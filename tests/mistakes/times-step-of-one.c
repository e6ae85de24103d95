#include <stdio.h>
#include <math.h>

int main() {
    int n, last;
    scanf("%d", &n);
    for (int i=1; i<=n; i++) {
        last = i^2;  // every row ends with the square
        for (int k=i; k<=last; k++) {
            if (k!=last) printf("%d\t", k);
            else printf("%d", k);
        }
        printf("\n");
    }
    return 0;
}
