#include <stdio.h>
#include <string.h>
char g[3072][6144];

void tri(int h, int r, int c){
    if(h == 3){
        g[r][c] = '*';
        g[r+1][c-1] = g[r+1][c+1] = '*';
        for(int k = -2; k <= 2; k++) g[r+2][c+k] = '*';
        return;
    }
    tri(h/2, r, c);
    tri(h/2, r + h/2, c - 3);
    tri(h/2, r + h/2, c + 3);
}

int main(){
    int n;
    scanf("%d", &n);
    for(int i = 0; i < n; i++) memset(g[i], ' ', 2*n-1);
    tri(n, 0, n-1);
    for(int i = 0; i < n; i++) puts(g[i]);
    return 0;
}
