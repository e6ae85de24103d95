#include<stdio.h>
void indent(int k);
void word(char last);

int main(void)
{
	int n;
	scanf("%d",&n);
	for(int i=0;i<n;i++){
		indent(n-i);
		word('A'+i);
	}
	return 0;
}

void indent(int k)
{
	for(;k>0;k--)
		printf(" ");
}

void word(char last)
{
	char c;
	for(c='A';c<last;c++)
		printf("%c",c);
	for(;c>='A';c--)
		printf("%c",c);
	printf("\n");
}
