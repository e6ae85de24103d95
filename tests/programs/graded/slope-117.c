#include<stdio.h>
int main()
{
    int r,c,n;
    scanf("%d",&n);
    for(r=0;r<n;r++)
    {
        for(c=0;c<n;c++)
        {
            if(r<c){printf("- ");}
            else if(r>c){printf("+ ");}
            else{printf("%d ",r+1);}
        }
        printf("\n");
    }
}
