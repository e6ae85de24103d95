#include <stdio.h>

int main(void)
{
    int arr[20];
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        arr[i] = i + 1;

    for (i = 0; i < n; i++) {
        for (j = 0; j < n - 1; j++)
            printf("%d, ", arr[j]);
        printf("%d\n", arr[n - 1]);

        for (j = 0; j < n - 1; j++)
            arr[j] = arr[j + 1];
        arr[n - 1] = arr[0];
    }
    return 0;
}
