#include <stdio.h>

int main()
{
    int arr[15][15] = {0};
    int n, i, j, k = 1;

    scanf("%d", &n);

    for (i = 0; i < n; i++) {
        if (i % 2 == 0) {
            for (j = 0; j < n; j++)
                arr[i][j] = k++;
        }
        else {
            for (j = n; j > 0; j--)
                arr[i][j] = k++;
        }
    }

    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)
            printf("%4d", arr[i][j]);
        printf("\n");
    }
    return 0;
}
