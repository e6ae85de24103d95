#include <stdio.h>

void stars(int k) {
  while (k--) printf("*");
  printf("\n");
}

int main() {
  int n, done = 0;
  scanf("%d", &n);
  if (n == 1) {
    printf("*\n");
  } else {
    stars(n);
    do {
      printf("*");
      for (int s = 2; s < n; s++) printf(" ");
      printf("*\n");
      done++;
    } while (done < n - 2);
    stars(n);
  }
  return 0;
}
