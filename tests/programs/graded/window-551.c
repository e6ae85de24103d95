#include <stdio.h>

char symbol(int r, int c, int n)
{
    if (r == 0 || r == n - 1) return '#';
    if (c == 0 || c == n) return '#';
    if (r == c || r == n - 1 - c) return '#';
    return '.';
}

int main()
{
    int n;
    int r = 0, c = 0;
    scanf("%d", &n);
    while (r < n) {
        while (c < n) {
            printf("%c", symbol(r, c, n));
            c++;
        }
        printf("\n");
        r++;
    }
    return 0;
}
