#include <stdio.h>

int main(void)
{
    int count;
    scanf("%d", &count);

    for (int line = 1; line <= count; line++)
    {
        for (int space = count - line; space > 0; space--)
            printf(" ");
        for (int star = 0; star < line; star++)
            printf("*");
            printf(" ");
        printf("\n");
    }
    return 0;
}
