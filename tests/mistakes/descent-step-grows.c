#include <stdio.h>

int main() {
    int N, row, col, res, inc;
    scanf("%d", &N);

    for(row = 1; row <= N; row++) {
        inc = N - 1;
        res = 1;
        for(col = row; col > 0; col--) {
            printf("%d ", res);
            res = res + inc;
            inc++;
        }
        printf("\n");
    }
    return 0;
}
