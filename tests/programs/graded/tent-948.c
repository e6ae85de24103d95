#include <stdio.h>

int main(void) {
    int n;
    char ch;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int s = 0; s < 2 * (n - 1 - i); s++)
            printf(" ");
        printf("A");
        for (ch = 'B'; ch <= 'A' + i; ch++)
            printf("-%c", ch);
        for (ch = 'A' + i; ch >= 'A'; ch--)
            printf("-%c", ch);
        printf("\n");
    }
    return 0;
}
