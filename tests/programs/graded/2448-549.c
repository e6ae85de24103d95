#include <stdio.h>

char paper[3100][6200];

void star(int top, int mid, int len)
{
    int half, t;
    if (len == 3)
    {
        paper[top][mid] = 1;
        paper[top + 1][mid - 1] = paper[top + 1][mid + 1] = 1;
        for (t = mid - 2; t <= mid + 2; t++)
            paper[top + 2][t] = 1;
    }
    else
    {
        half = len / 3;
        star(top, mid, half);
        star(top + half, mid - half, half);
        star(top + half, mid + half, half);
    }
}

int main(void)
{
    int num, p, q;
    scanf("%d", &num);
    star(0, num - 1, num);
    for (p = 0; p < num; p++)
    {
        for (q = 0; q < 2 * num - 1; q++)
            printf("%c", paper[p][q] ? '*' : ' ');
        printf("\n");
    }
    return 0;
}
