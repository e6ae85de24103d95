#include <stdio.h>

int main() {
  int height;
  int a, b;
  scanf("%d", &height);

  for (a = 1; a <= height; a++) {
    for (b = 0; b < height - a; b++);
      printf(" ");
    for (b = 0; b < 2 * a - 1; b++)
      printf("*");
    printf("\n");
  }

  return 0;
}
