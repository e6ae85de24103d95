#include <stdio.h>
#include <stdlib.h>

int main() {
    int n;
    scanf("%d", &n);

    for (int i = -(n - 1); i < n; i++) {
        int gap = abs(i);
        for (int j = 0; j < gap; j++) {
            printf(" ");
        }
        for (j = 0; j < n - gap; j++) {
            printf("*");
        }
        printf("\n");
    }
    return 0;
}
