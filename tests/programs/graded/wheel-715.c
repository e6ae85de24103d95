#include <stdio.h>

int main(void)
{
    int n;
    int row = 1;
    scanf("%d", &n);
    do {
        char c = 'a' + row - 1;
        for (int col = 1; col <= n; col++) {
            putchar(c);
            if (row < n)
                putchar('-');
            c++;
            if (c > 'a' + n)
                c = 'a';
        }
        putchar('\n');
        row++;
    } while (row <= n);
    return 0;
}
