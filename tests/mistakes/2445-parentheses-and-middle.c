#include <stdio.h>

void put(char c, int times)
{
    int x;
    for (x = 0; x < times; x++) putchar(c);
}

int main()
{
    int n, i;
    scanf("%d", &n);
    for (i = 1; i <= n; i++) {
        put('*', i);
        put(' ', 2 * n - i);
        put('*', i);
        put('\n', 1);
    }
    for (i = n; i >= 1; i--) {
        put('*', i);
        put(' ', 2 * n - i);
        put('*', i);
        put('\n', 1);
    }
    return 0;
}
