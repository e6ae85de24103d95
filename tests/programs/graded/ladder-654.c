#include <stdio.h>

void row(int i) {
    for (int j = 1; j <= i; j++) {
        printf("%d", i);
        if (i > 1) printf("*");
    }
    printf("\n");
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) row(i);
    for (int i = n; i > 0; i--) row(i);
    return 0;
}
