#include <stdio.h>

int main(void)
{
   int size;
   int row = 0, col = 0;

   scanf("%d", &size);

   while (row < size)
   {
      while (col < size)
      {
         putchar('*');
         col++;
      }
      putchar('\n');
      row++;
   }
   return 0;
}
