#include <stdio.h>
int n;
void figure(int N);
int main()
{
  scanf("%d",&n);
  figure(n);
  return 0;
}
void figure(int N)
{
  int row,col,ank,space;
  ank=1;
  row=1;
  while(row<=N)
  {
    col=row;
    while(col>0)
    {
      printf("%d",ank);
      ank++;
      col--;
    }
    printf("\n");
    row++;
  }
}
