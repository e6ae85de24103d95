#include <stdio.h>
#include <stdlib.h>

int main()
{
  char abc[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  int n;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++)
  {
      for (int j = 1; j <= 2*n-1; j++)
      {
        int d = abs(n - j);  /* distance from the centre */
        if (d < i)
            printf("%c", abc[i - d]);
        else
            printf(" ");
      }
    printf("\n");
  }
  return 0;
}
