#include <stdio.h>
#include <string.h>

int main(void)
{
    char buf[30] = "";
    int n;

    scanf("%d", &n);
    memset(buf, '.', 2 * n);

    for (int j = 1; j <= n; j++) {
        char digit = '0' + j;
        buf[j - 1] = digit;
        buf[2 * n - j] = digit;
        puts(buf);
    }
    return 0;
}
