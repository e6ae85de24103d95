#include <stdio.h>

int main()
{
   int n, i, j;
   int pad;
   scanf("%d", &n);
   pad = n;
   for (i = 0; i < n && pad > 0; i++)
   {
      pad--;
      for (i = 0; i < pad; i++)
         printf(" ");
      for (j = 0; j <= n + 1; j++)
      {
         if (i > 0 && i < n - 1 && j > 0 && j <= n)
            printf(" ");
         else
            printf("*");
      }
      printf("\n");
   }
   return 0;
}
