#include <stdio.h>

int main() {
    int n;
    //printf("Enter size: ");
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            int cell = i * j;
            printf("%d", cell);
            if (j < n - 1) {
                printf("\t");
            }
        }
        printf("\n");
    }
}
