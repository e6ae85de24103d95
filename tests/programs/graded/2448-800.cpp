#include <bits/stdc++.h>
using namespace std;

char board[3100][13000];

void tri(int r, int c, int h){
    if(h == 3){
        board[r][c] = '*';
        board[r+1][c-1] = board[r+1][c+1] = '*';
        for(int d = -2; d <= 2; d++) board[r+2][c+d] = '*';
        return;
    }
    tri(r, c, h/2);
    tri(r + h/2, c - h, h/2);
    tri(r + h/2, c + h, h/2);
}

int main(){
    ios::sync_with_stdio(0);
    cin.tie(0);
    int n; cin >> n;
    memset(board, ' ', sizeof(board));
    tri(0, n-1, n);
    for(int i = 0; i < n; i++){
        for(int j = 0; j < 2*n-1; j++) cout << board[i][j];
        cout << '\n';
    }
}
