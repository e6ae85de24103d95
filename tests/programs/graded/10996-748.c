#include <stdio.h>
int n;
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf(i + j % 2 == 0 ? "*" : " ");
        puts("");
    }
    return 0;
}
