#include <stdio.h>

int main()
{
    int height, y, x;

    scanf("%d", &height);

    for(y=0; y<height; y++)
    {
        for(x=1; x<=height+y; x++)
        {
            if(x==height-y && x==height+y)
                printf("*");
            else
                printf(" ");
        }
        printf("\n");
    }

    return 0;
}
