#include <stdio.h>

int main(void)
{
    int arr[12][12];
    int n, i, j;
    int value = 1;

    scanf("%d", &n);

    /* fill the table */
    for (i = 0; i < n; i++) {
        if (i % 2 == 0) {
            for (j = 0; j < n; j++)
                arr[i][j] = value++;
        } else {
            for (j = n - 1; j >= 0; j--)
                arr[i][j] = value++;
        }
    }

    /* show the table */
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)
            printf("%3d", arr[i][j]);
        printf("\n");
    }
    return 0;
}
