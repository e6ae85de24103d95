#include<stdio.h>
int main(){
	int num;
	scanf("%d",&num);
	for(int a=1;a<=num;a++){
		for(int b=1;b<=num;b++){
			if(b<a) printf(" ");
			else printf("*");
		}
		printf("\n");
	}
}
