#include<stdio.h>
int main(){
	int n;scanf("%d",&n);
	for(int i=1;i<=n;i++){
		int s=0;
		for(int j=1;j<=i;j++){
			if(j>1)printf("+");
			printf("%d",j);s+=j;
		}
		printf("=%d\n",s);
	}
}
