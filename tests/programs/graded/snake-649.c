#include <stdio.h>

int value(int r, int c, int n)
{
    if (r % 2 == 1) return r * n + (n - c);
    return r * n + c + 1;
}

int main()
{
    int size;
    scanf("%d", &size);
    int r = 0;
    do {
        for (int c = 0; c < size; c++) {
            printf("   %d", value(r, c, size));
        }
        printf("\n");
        r++;
    } while (r < size);
    return 0;
}
