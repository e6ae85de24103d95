#include <stdio.h>
int main() {
    int n;
    int count = 1;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        printf("%02d", count);
        count++;
        for (int j = 1; j < i; i++) {
            printf(" | %02d", count);
            count++;
        }
        printf("\n");
    }
    return 0;
}
