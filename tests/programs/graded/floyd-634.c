#include <stdio.h>

int main()
{
   int n;
   int next = 1;
   scanf("%d", &n);

   for (int i = 1; i <= n; i++) {
      printf("%d ", i);
      if (i == next) {   // end of the row
         printf("\n");
         next = next * 2;
      }
   }
   printf("\n");
   return 0;
}
