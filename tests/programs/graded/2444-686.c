#include <stdio.h>

int main(void) {
    int n;
    printf("Enter the size: ");
    scanf("%d", &n);

    int blank = n - 1;
    int star = 1;
    for (int line = 1; line <= 2 * n - 1; line++) {
        for (int b = 0; b < blank; b++) {
            printf(" ");
        }
        for (int s = 0; s < star; s++) {
            printf("*");
        }
        printf("\n");

        if (line <= n) {
            blank--;
            star += 2;
        } else {
            blank++;
            star--;
        }
    }
    return 0;
}
