#include <stdio.h>

void put(char c, int times) {
    while (times-- > 0) printf("%c", c);
}

void cap(int n) {
    put('*', n);
    put(' ', 2 * n - 1);
    put('*', n);
    printf("\n");
}

int main() {
    int n;
    scanf("%d", &n);
    cap(n);
    for (int i = 1; i < 2 * n - 3; i++) {
        int d = i < n ? i : 2 * n - 2 - i;
        for (int j = 0; j <= 4 * n - 4 - d; j++) {
            if (j == d || j == d + n - 1 || j == 3 * n - 3 - d || j == 4 * n - 4 - d)
                printf("*");
            else
                printf(" ");
        }
        printf("\n");
    }
    cap(n);
    return 0;
}
