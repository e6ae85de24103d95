#include <stdio.h>

int main() {
    int n, value = 0, up = 1;
    scanf("%d", &n);

    for (int i = 1; i <= n * n; i++) {
        if (up == 1) value++;
        else value--;
        printf("%d ", value);
        if (i % n == 0) {
            printf("\n");
            up = !up;
        }
    }
    return 0;
}
