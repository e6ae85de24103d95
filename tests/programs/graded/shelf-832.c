#include <stdio.h>

int main()
{
   int w, r, c;
   scanf("%d", &w);
   for (r = 1; r <= 5; r++)
   {
      for (c = 0; c < w; c++)
      {
         switch (r)
         {
         case 2:
            printf("|%-2d ", c + 1);
            break;
         case 4:
            printf("| %c ", 'A' + c);
            break;
         default:
            printf("+---");
         }
      }
      printf("|\n");
   }
   return 0;
}
