#include<stdio.h>
int main(){
	int n,cnt=1;
	scanf("%d",&n);
	int i=0;
	while(i<n){
		int j=0;
		while(j<=i){
			printf("%d",++cnt);
			j++;
		}
		printf("\n");
		i++;
	}
	return 0;
}
