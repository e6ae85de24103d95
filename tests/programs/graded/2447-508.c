#include <stdio.h>

void blank(int n)
{
    for (int i = 0; i < n; i++) printf(" ");
}

void pattern(int n)
{
    if (n == 3) {
        printf("***\n* *\n***");
        return;
    }
    // top
    pattern(n/3); pattern(n/3); pattern(n/3);
    printf("\n");
    // middle
    pattern(n/3); blank(n/3); pattern(n/3);
    printf("\n");
    // bottom
    pattern(n/3); pattern(n/3); pattern(n/3);
}

int main()
{
    int n;
    scanf("%d", &n);
    pattern(n);
    return 0;
}
