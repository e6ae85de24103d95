#include <stdio.h>
int n;
int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; ++r) {
        if (r % 2 == 0) printf(" "); // 짝수 줄
        for (int k = 0; k < n; ++k) printf("* ");
        puts("");
    }
    return 0;
}
