#include<stdio.h>
int main(){
	int n,i,j,save;
	int a[20];
	scanf("%d",&n);
	for(i=0;i<n;i++)
		a[i]=n-i;
	for(i=n-1;i>=0;i--){
		save=a[i];
		a[i]=-1;
		for(j=0;j<n;j++){
			if(a[j]==-1)
				printf("*");
			else
				printf("%d",a[j]);
		}
		printf("\n");
	}
	return 0;
}
