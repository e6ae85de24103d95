#include<stdio.h>
int main(){
	int n,cnt;
	scanf("%d",&n);
	cnt=0;
	for(int i=0;i<n;i++){
		for(int j=0;j<=i;j++){
			printf("%d",cnt++);
		}
		printf("\n");
	}
	return 0;
}
