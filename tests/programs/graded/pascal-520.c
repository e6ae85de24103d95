#include <stdio.h>

int p[20];

int main(void)
{
  int n, i, j;

  scanf("%d", &n);
  p[0] = 1;
  for (i = 0; i < n; i++) {
    for (j = 1; j <= i; j++)
      p[j] = p[j] + p[j-1];
    for (j = 0; j <= i; j++)
      printf("%d ", p[j]);
    puts("");
  }
  return 0;
}
