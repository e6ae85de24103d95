#include <stdio.h>
int main() {
  int n, first, last = 0;
  int i = 0;
  scanf("%d", &n);
  while (i < n) {
    i++;
    first = last + 1;
    last = last + i;
    printf("%c", 65 + i);
    printf(":");
    for (int k = first; k < last; k++)
      printf("%d/", k);
    printf("%d\n", last);
  }
}
