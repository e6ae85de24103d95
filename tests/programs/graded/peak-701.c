#include <stdio.h>

int main()
{
  int n, i, j;
  scanf("%d", &n);
  for (i = 0; i < n; i++)
  {
    for (j = 1; j < n - i; j++)
      printf(" ");
    for (j = 0; j <= i; j++)
      printf("%c", 'A' + j);
    for (j = i; j >= 0; j--)
      printf("%c", 'A' + j);
    printf("\n");
  }
  return 0;
}
