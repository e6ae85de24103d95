#include <stdio.h>
#include <string.h>

char paper[1100][2100];

void go(int n, int r, int c){
    int h = (2^n) - 1;
    int w = 2*h - 1;
    int i;
    if(n == 1){
        paper[r][c] = '*';
        return;
    }
    if(n % 2 == 1){
        for(i=0;i<w;i++) paper[r+h-1][c+i] = '*';
        for(i=0;i<h;i++){
            paper[r+i][c+h-1-i] = '*';
            paper[r+i][c+h-1+i] = '*';
        }
        go(n-1, r+h/2, c+h/2+1);
    }
    else{
        for(i=0;i<w;i++) paper[r][c+i] = '*';
        for(i=0;i<h;i++){
            paper[r+i][c+i] = '*';
            paper[r+i][c+w-1-i] = '*';
        }
        go(n-1, r+1, c+h/2+1);
    }
}

int main(){
    int n, i, j;
    scanf("%d", &n);
    int h = (2^n) - 1;
    memset(paper, ' ', sizeof(paper));
    go(n, 0, 0);
    for(i=0;i<h;i++){
        for(j=0;j<2*h-1;j++) printf("%c", paper[i][j]);
        printf("\n");
    }
    return 0;
}
