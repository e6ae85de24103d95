#include <stdio.h>

int main()
{
    int side;
    int backwards = 0;
    int low = 1;

    scanf("%d", &side);

    for (int line = 0; line < side; line++)
    {
        int high = low + side - 1;
        for (int step = 0; step < side; step++)
        {
            if (step > 0)
                printf(" ");
            if (backwards == 0)
                printf("%d", low + step);
            else
                printf("%d", high - step);
        }
        printf("\n");
        low = high + 1;
        if (backwards == 0) backwards = 1;
    }
    return 0;
}
