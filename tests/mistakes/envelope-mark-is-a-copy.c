#include<stdio.h>

void checkDiagonal(int i,int j,int n,char mark)
{
    if(i==j && i==n-1-j)
        mark='X';
    else if(i==j)
        mark=92;
    else if(i==n-1-j)
        mark=47;
}

int main()
{
    int n,i,j,count=0;
    char mark;
    scanf("%d",&n);
    for(i=0;i<n;i++){
        for(j=0;j<n;j++){
            mark='.';
            checkDiagonal(i,j,n,mark);
            if(i*j==0 || i==n-1 || j==n-1) mark='#';
            printf("%c",mark);
            if(j<n-1) printf(" ");
        }
        printf("\n");
    }
    return 0;
}
