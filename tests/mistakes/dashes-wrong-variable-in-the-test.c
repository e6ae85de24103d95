#include<stdio.h>
int main(){
	int rows,cnt=0;
	scanf("%d",&rows);
	for(int r=1;r<=rows;r++){
		for(int c=1;c<=r;c++){
			cnt++;
			if(c==rows) printf("%d",cnt);
			else printf("%d-",cnt);
		}
		printf("\n");
	}
}
