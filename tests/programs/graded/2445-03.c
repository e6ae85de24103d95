#include <stdio.h>

void put(char c, int cnt) {
    while (cnt > 0) {
        putchar(c);
        cnt--;
    }
}

int main() {
    int n;
    scanf("%d", &n);
    // 위
    for (int a = 1; a <= n; a++) {
        put('*', a);
        put(' ', (n - a) * 2);
        put('*', a);
        puts("");
    }
    // 아래
    for (int a = n; a > 0; a--) {
        put('*', a);
        put(' ', (n - a) * 2);
        put('*', a);
        puts("");
    }
    return 0;
}
