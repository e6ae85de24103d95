#include <stdio.h>

int main() {
    int n, done = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int a = i; a <= n; a++) {
            printf("%d", a);
            done++;
            if (done < n)
                printf("-");
        }
        for (int b = i - 1; b >= 1; b--) {
            printf("%d", b);
            done++;
            if (done < n)
                printf("-");
        }
        printf("\n");
    }
}
