#include <stdio.h>

int main() {
    char abc[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    int n, idx = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        // all but last
        for (int j = 0; j < i; j++) {
            printf("%c ", abc[idx % 26]);
            idx++;
        }
        // last
        printf("%c\n", abc[idx % 26]);
    }
    return 0;
}
