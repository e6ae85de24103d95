#include <stdio.h>

void space(int count) {
    while (count > 0) {
        printf(" ");
        count--;
    }
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        space(n - i);
        printf("*");
        space(2 * i - 1);
        printf("*");
        printf("\n");
    }
    return 0;
}
