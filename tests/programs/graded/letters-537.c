#include<stdio.h>
int main()
{
    int rows,i,j;
    char ch='A';
    scanf("%d",&rows);
    for(i=1;i<=rows;i++)
    {
        for(j=i;j<rows;j++)
        {
            printf(" ");
        }
        for(j=1;j<=2*i-1;j++)
        {
            printf("%c",ch);
            if(j<i)
                ch++;
            else
                ch--;
        }
        printf("\n");
    }
    return 0;
}
