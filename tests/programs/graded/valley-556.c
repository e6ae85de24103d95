#include<stdio.h>

int main(){
	int num,gap,cnt,t;
	scanf("%d",&num);
	gap=2*num-2;
	cnt=1;
	do{
		for(t=1;t<=cnt;t++)
			printf("%d",t%10);
		for(t=0;t<gap;t++);
			printf("-");
		for(t=cnt;t>0;t--)
			printf("%d",t%10);
		printf("\n");
		gap-=2;
		cnt++;
	}while(cnt<=num);
	return 0;
}
