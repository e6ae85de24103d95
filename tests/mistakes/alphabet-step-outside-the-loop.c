#include <stdio.h>
int main()
{
  int n,i,j,k=0;
  scanf("%d",&n);
  for(i=1;i<=n;i++)
  {
    for(j=1;j<=n;j++)
      printf("%c ",'A'+k%26);
      k++;
    printf("\n");
  }
  return 0;
}
