#include <stdio.h>

int main() {
    int n;
    int next = 1;
    scanf("%d", &n);

    for (int k = 1; k <= n; k++) {
        printf("%d ", k);
        if (k == next) {
            printf("\n");
            next = next * 2;
        }
    }
    return 0;
}
