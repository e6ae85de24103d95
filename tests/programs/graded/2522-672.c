#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int n, row, col, gap;

    scanf("%d", &n);
    for (row = -(n - 1); row <= n - 1; row++) {
        gap = abs(row);
        for (col = 0; col < n; col++) {
            if (col > gap)
                putchar('*');
            else
                putchar(' ');
        }
        putchar('\n');
    }
    return 0;
}
