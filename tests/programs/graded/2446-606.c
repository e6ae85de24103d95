#include <stdio.h>

int main(void) {
  int n, row = 1;
  scanf("%d", &n);
  int sp = 0;
  int st = 2 * n - 1;

  while (row <= 2 * n - 1) {
    int a = 0, b = 0;
    while (a < sp) { printf(" "); a++; }
    while (b < st) { printf("*"); b++; }
    printf("\n");

    if (row <= n) {
      sp++;
      st -= 2;
    }
    else {
      sp--;
      st += 2;
    }
    row++;
  }
  return 0;
}
