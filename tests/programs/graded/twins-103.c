#include <stdio.h>
int main() {
  int n;
  int i, j;
  scanf("%d", &n);
  // up
  for (i = 1; i <= n; i++) {
    for (j = 1; j <= i; j++) {
      if (j == i) printf("%d", i);
      else printf("%d*", i);
    }
    printf("\n");
  }
  // down
  for (i = 1; i < n; i++) {
    for (j = 1; j <= n - i; j++) {
      if (j == n - i) printf("%d", i);
      else printf("%d*", i);
    }
    printf("\n");
  }
  return 0;
}
