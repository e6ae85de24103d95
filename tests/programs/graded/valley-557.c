#include <stdio.h>

// exercise 4

int main()
{
   int N;
   int row, col;
   int temp = 0;

   scanf("%d", &N);
   for (row = 1; row <= N; row++) {
      // left half
      for (col = 1; col <= N; col++) {
         if (col <= row) printf("%d", row % 10);
         else printf("-");
      }
      // right half
      for (col = N; col >= 1; col--) {
         if (col < row) printf("%d", col % 10);
         else printf("-");
      }
      printf("\n");
   }
   return 0;
}
