#include<stdio.h>
int main(void){
	int N,i,j,d;
	scanf("%d",&N);
	for(i=1;i<=N;i++){
		if(i>1){
			for(j=1;j<=N;j++){
				if(j%2==1) printf("-");
				else printf("+");
			}
			printf("\n");
		}
		d=i%10;
		for(j=1;j<=N;j++){
			if(j>1) printf("|");
			printf("%d",d);
			d++;
			if(d==10) d=1;
		}
		printf("\n");
	}
	return 0;
}
