/* Lab 4 - exercise 2 */
#include <stdio.h>

int main()
{
    int rows, r, c, number;

    scanf("%d", &rows);

    for (r = 1; r <= rows; r++)
    {
        number = r;
        for (c = 1; c <= r; c++)
        {
            printf("%d ", number);
            number++;
        }
        printf("\n");
    }

    return 0;
}
