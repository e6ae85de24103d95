#include <stdio.h>

void dots(int k)
{
    while (k > 0) {
        printf(".");
        k--;
    }
}

int main()
{
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= i; j++) printf("%d", j);
        dots(n - i);
        printf("|");
        dots(n - i);
        for (int j = i; j >= 1; j--) printf("%d", j);
        printf("\n");
    }
    return 0;
}
