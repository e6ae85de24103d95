#include <stdio.h>

int main()
{
    int height, stars, blank = 0;

    printf("줄 수를 입력하세요: ");
    scanf("%d", &height);
    stars = height * 2 - 1;

    do {
        for (int a = 0; a < blank; a++)
            printf(" ");
        for (int b = 0; b < stars; b++)
            printf("*");
        printf("\n");
        blank++;
        stars--;
    } while (blank < height);

    return 0;
}
