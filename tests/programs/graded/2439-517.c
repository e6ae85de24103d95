#include <stdio.h>

int main(void) {
    int N;
    scanf("%d", &N);

    if (N >= 1 && N < 100) {
        for (int line = 1; line <= N; line++) {
            for (int pos = N; pos >= 1; pos--) {
                if (pos > line)
                    printf(" ");
                else
                    printf("*");
            }
            printf("\n");
        }
    }
    return 0;
}
