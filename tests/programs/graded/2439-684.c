#include <stdio.h>

int main()
{
    int cnt = 0;
    scanf("%d", cnt);
    for (int i = cnt; i > 0; i--) {
        for (int j = 1; j <= cnt; j++) {
            if (j < i) printf(" ");
            else printf("*");
        }
        printf("\n");
    }
    return 0;
}
