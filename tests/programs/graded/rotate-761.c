#include <stdio.h>
int main(void)
{
  int n;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    for (int j = 1; j <= n; j++) {
      if (j > 1) printf(",");
      printf("%d", (i + j) % n);
    }
    printf("\n");
  }
  return 0;
}
