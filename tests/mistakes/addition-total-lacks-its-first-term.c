#include <stdio.h>

int main(void)
{
    int rows;
    int row, term;
    int answer;

    scanf("%d", &rows);

    for (row = 1; row <= rows; row++)
    {
        answer = 0;
        printf("1");
        for (term = 2; term <= row; term++)
        {
            printf(" + %d", row);
            answer += term;
        }
        printf(" = %d\n", answer);
    }

    return 0;
}
