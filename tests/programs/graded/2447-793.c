#include <stdio.h>
char map[2200][2200];

void star(int x, int y, int n)
{
    int i, j;
    if (n == 1) {
        map[x][y] = '*';
        return;
    }
    for (i = 0; i < 3; i++)
        for (j = 0; j < 3; j++)
            if (!(i == 1 && j == 1))
                star(x + i * (n / 3), y + j * (n / 3), n / 3);
}

int main()
{
    int n, i, j;
    scanf("%d", &n);
    star(0, 0, n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)
            printf("%c", map[i][j]);
        printf("\n");
    }
    return 0;
}
