#include<stdio.h>
int main(void){
	int num;
	scanf("%d",&num);
	for(int a=1;a<=num;a++){
		printf("%d",a);
		for(int b=1;b<a;b++)
			printf("*%d",a);
		printf("\n");
	}
	for(int a=num;a>0;a--){
		printf("%d",a);
		for(int b=1;b<a;b++)
			printf("*%d",a);
		printf("\n");
	}
}
