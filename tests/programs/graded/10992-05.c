#include <stdio.h>

int main(void) {
  int size, x, y;
  scanf("%d", &size);

  for (y = 0; y < size; y++) {
    for (x = 0; x < size; x++) {
      if (y == size - 1)
        printf("*");
      else if (x == y || x + y == size - 1)
        printf("*");
      else
        printf(" ");
    }
    printf("\n");
  }
  return 0;
}
