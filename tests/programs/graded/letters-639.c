#include <stdio.h>

int main() {
    int n;
    scanf("%d", &n);

    for (int i = 0; i < n; i++) {
        for (int s = 1; s < n - i; s++)
            printf(" ");
        // going up
        for (int j = 0; j <= i; j++)
            printf("%c", 'A' + j);
        // going down
        for (int j = i; j >= 0; j--)
            printf("%c", 'A' + j);
        printf("\n");
    }
    return 0;
}
