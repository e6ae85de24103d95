#include <stdio.h>

int main(void) {
    int num, line, pos;

    printf("Enter N: ");
    scanf("%d", &num);

    for (line = 1; line <= num; line++) {
        /* left side */
        for (pos = 1; pos <= num; pos++) {
            if (pos <= line) printf("%d", pos % 10);
            else printf(".");
        }
        printf("|");
        /* right side */
        for (pos = num; pos >= 1; pos--) {
            if (pos <= line) printf("%d", line % 10);
            else printf(".");
        }
        printf("\n");
    }
    return 0;
}
