#include <stdio.h>
int main() {
  int n, i, j, even;
  scanf("%d", &n);
  even = 0;
  if (n / 2 * 2 == n)
    even = 1;
  for (i = 1; i <= n; i++) {
    if (even == 1) {
      for (j = 1; j <= i; j++) {
        if (j == 1 || j == i || j == n)
          printf("%d ", j);
        else
          printf("  ");
      }
    }
    else {
      for (j = 1; j <= i; j++) {
          if (j > 1 && j < i && i != n)
            printf("  ");
          else
            printf("%d ", j);
      }
    }
    printf("\n");
  }
  return 0;
}
