#include<stdio.h>

int main(){
	int so,dong,cot;
	do{
		scanf("%d",&so);
	}while(so<=0);
	for(dong=1;dong<=so;dong++){
		for(cot=1;cot<=so;cot++){
			if(dong==cot && dong+cot==so+1){
				printf("x ");
			}else{
				printf("o ");
			}
		}printf("\n");
	}
}
