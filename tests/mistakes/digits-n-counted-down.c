#include<stdio.h>
void figure(int N)
{
	int i,j,count;
	count=0;
	for(i=1;i<=N;i++)
	{
		j=1;
		do
		{
			printf("%d",i);
			j++;
			count++;
		}while(j<=i);
		printf("/n");
		N--;
	}
}
int main()
{
	int lines;
	scanf("%d",&lines);
	figure(lines);
	//getch();
	return 0;
}
