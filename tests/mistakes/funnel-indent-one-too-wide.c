#include <stdio.h>

void imprimeLinha(int ini, int fim)
{
    int e = 0;
    while (e < ini) {
        printf(" ");
        e++;
    }
    while (ini < fim) {
        printf("%d ", ini);
        ini++;
    }
    printf("%d\n", fim);
}

int main()
{
    int n, k;
    scanf("%d", &n);
    for (k = 1; k < n; k++) imprimeLinha(k, n);
    for (k = n; k > 0; k--) imprimeLinha(k, n);
    return 0;
}
