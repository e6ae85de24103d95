#include <stdio.h>

int main(void) {
    int n, sp = 0, st, i, k;
    scanf("%d", &n);
    st = n * 2 - 1;
    for (i = 0; i < n; i++) {
        for (k = 0; k < sp; k++) printf(" ");
        for (k = 0; k < st; k++) printf("*");
        printf("\n");
        sp++;
        st -= 2;
    }
    for (i = 0; i < n - 1; i++) {
        sp--;
        st += 2;
        for (k = 0; k < sp; k++) printf(" ");
        for (k = 0; k < st; k++) printf("*");
        printf("\n");
    }
    return 0;
}
