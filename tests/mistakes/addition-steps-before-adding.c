#include <stdio.h>

int main() {
    int n;
    int line = 1;
    scanf("%d", &n);
    while (line <= n) {
        int k = 1;
        int result = 0;
        while (k <= line) {
            if (k == line)
                printf("%d = ", k);
            else
                printf("%d + ", k);
            k++;
            result = result + k;
        }
        printf("%d\n", result);
        line++;
    }
    return 0;
}
