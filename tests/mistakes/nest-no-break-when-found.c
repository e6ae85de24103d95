#include <stdio.h>

int ringOf(int i, int j, int n)
{
    int k;
    int last = 2 * n - 2;
    int answer = 0;
    for (k = 0; k < n; k++) {
        if (i == k || j == k || i == last - k || j == last - k) {
            answer = n - k;
        }
    }
    return answer;
}

int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i <= 2 * n - 2; i++) {
        for (j = 0; j <= 2 * n - 2; j++) {
            if (j == 0)
                printf("%d", ringOf(i, j, n));
            else
                printf("\t%d", ringOf(i, j, n));
        }
        printf("\n");
    }
    return 0;
}
