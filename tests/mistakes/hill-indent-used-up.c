#include <stdio.h>
#include <stdlib.h>

int main()
{
    int n, w, k, odstep;
    scanf("%d", &n);
    odstep = 2*n - 2;
    for(w=1; w<=n; w++)
    {
        for(; odstep>0; odstep--) printf(" ");
        for(k=-(w-1); k<=w-1; k++)
        {
            printf("%d", w-abs(k));
            if(k<w-1) printf("-");
        }
        printf("\n");
        odstep -= 2;
    }
    return 0;
}
