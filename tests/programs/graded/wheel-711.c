#include <stdio.h>

int main(void) {
    char alpha[] = "abcdefghijklmnopqrstuvwxyz";
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            printf("%c", alpha[(i + j) % 26]);
            if (j != n - 1)
                printf("-");
        }
        printf("\n");
    }
    return 0;
}
