#include <stdio.h>

int main() {
  int n;
  int a = 1, b;
  scanf("%d", &n);
  while (a <= n) {
    printf("%d", a);
    b = 1;
    while (b < a) {
      printf("-%d", a + b);
      b = b + 1;
    }
    printf("\n");
    a = a + 1;
  }
  return 0;
}
