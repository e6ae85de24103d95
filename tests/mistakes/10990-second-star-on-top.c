#include <stdio.h>
int main(void)
{
  int n, i, k;
  scanf("%d", &n);
  for (i = 1; i <= n; i++) {
    for (k = 1; k <= n - i; k++)
      printf(" ");
    printf("*");
    for (k = 1; k <= 2 * i - 3; k++)
      printf(" ");
    printf("*\n");
  }
  return 0;
}
