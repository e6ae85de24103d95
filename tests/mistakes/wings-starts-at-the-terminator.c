#include <stdio.h>
#include <string.h>

int main()
{
    char half[20] = "";
    int n, i, k, len;

    scanf("%d", &n);
    for (i = 0; i < n; i++)
        strcat(half, ".");
    len = strlen(half);

    for (i = 0; i < n; i++) {
        half[i] = 'A' + i;
        printf("%s", half);
        for (k = len; k >= 0; k--)
            printf("%c", half[k]);
        printf("\n");
    }
    return 0;
}
