#include <stdio.h>

int main(void)
{
    int n;
    int up, down, t;

    scanf("%d", &n);

    up = 1;
    while (up <= n) {
        printf("%d", up);
        for (t = 1; t < up; t++) {
            printf("*%d", up);
        }
        printf("\n");
        up++;
    }

    down = up - 1;
    while (down >= 1) {
        printf("%d", down);
        for (t = 1; t < down; t++) {
            printf("*%d", up);
        }
        printf("\n");
        down--;
    }
    return 0;
}
