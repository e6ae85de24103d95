#include <stdio.h>

int celula(int l, int c, int n)
{
   return l * n + c;
}

int main()
{
   int n, l, c;
   scanf("%d", &n);
   for (l = 1; l <= n; l++)
   {
      for (c = 1; c <= n; c++)
      {
         printf("%d", celula(l, c, n));
         if (l < n)
            printf("\t");
      }
      printf("\n");
   }
   return 0;
}
