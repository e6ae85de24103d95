#include <stdio.h>

int arr[20][20];

int main(void)
{
    int n, i, j, v = 1;
    scanf("%d", &n);

    // 배열 채우기
    for (i = 0; i < n; i++) {
        if (i % 2 == 0) {
            for (j = 0; j < n; j++) arr[i][j] = v++;
        }
        else {
            for (j = n; j >= 0; j--) arr[i][j] = v++;
        }
    }

    // 출력
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) printf("%4d", arr[i][j]);
        printf("\n");
    }
    return 0;
}
