#include <stdio.h>

int main() {
    int n, line, value, k;
    scanf("%d", &n);
    int total = n * 2 - 1;

    line = 1;
    while (line <= total) {
        if (line <= n) value = line;
        else value = line - n;

        for (k = 0; k < value; k++) {
            if (k > 1) {
                printf("*");
            }
            printf("%d", value);
        }
        printf("\n");
        line += 1;
    }
    return 0;
}
