#include <stdio.h>

int main()
{
    int arr[12][12];
    int n, k = 1;
    scanf("%d", &n);

    // fill
    for (int i = 0; i < n; i++) {
        if (i % 2 == 1) {
            for (int j = 0; j < n; j++)
                arr[i][j] = k++;
        }
        else {
            for (int j = n - 1; j >= 0; j--)
                arr[i][j] = k++;
        }
    }

    // print
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%4d", arr[i][j]);
        printf("\n");
    }
    return 0;
}
