#include<stdio.h>
char map[2200][2200];
void star(int x,int y,int n){
	int cnt=0;
	if(n==1){
		map[x][y]='*';
		return;
	}
	for(int i=x;i<x+n;i+=n/3){
		for(int j=y;j<y+n;j+=n/3){
			cnt++;
			if(cnt==5) continue; //5th is empty
			star(i,j,n/3);
		}
	}
}
int main(){
	int n;
	scanf("%d",&n);
	star(0,0,n);
	for(int i=0;i<n;i++){
		for(int j=0;j<n;j++){
			printf("%c",map[i][j]);
		}
		printf("\n");
	}
}
