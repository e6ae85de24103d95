#include<stdio.h>
int main()
{
  int n,i,j,d1,d2;
  scanf("%d",&n);
  for(i=0;i<n;i++)
  {
    for(j=0;j<n;j++)
    {
      d1=0;d2=0;
      if(i==j) d1=1;
      if(i+j==n) d2=1;
      if(i==0||j==0||i==n-1||j==n-1)
        printf("# ");
      else if(d1==1&&d2==1)
        printf("X ");
      else if(d1==1)
        printf("\ ");
      else if(d2==1)
        printf("/ ");
      else
        printf(". ");
    }
    printf("\n");
  }
  return 0;
}
