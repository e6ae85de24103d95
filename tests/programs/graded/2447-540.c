#include <stdio.h>

int main() {
    int N;
    scanf("%d", &N);
    int t = N / 3;
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++) {
            if (r % 3 == 1 && c % 3 == 1)
                printf(" ");
            else if (r >= t && r < 2 * t && c >= t && c < 2 * t)
                printf(" ");
            else
                printf("*");
        }
        printf("\n");
    }
    return 0;
}
