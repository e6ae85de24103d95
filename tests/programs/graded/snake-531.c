#include <stdio.h>

int main()
{
    int n, r, c, val;
    scanf("%d", &n);

    for (r = 0; r < n; r++) {
        if (r % 2 == 0) {
            val = r * n + 1;
            for (c = 0; c < n; c++)
                printf("%d\t", val++);
        } else {
            val = (r + 1) * n + 1;
            for (c = 0; c < n; c++)
                printf("%d\t", val--);
        }
        printf("\n");
    }
    return 0;
}
