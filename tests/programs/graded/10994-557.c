#include <stdio.h>

int pic[400][400];

void square(int n, int s) {
  if (n == 1) return;
  int e = s + 4 * (n - 1);
  for (int i = s; i <= e; i++) {
    pic[s][i] = pic[e][i] = 1;
    pic[i][s] = pic[i][e] = 1;
  }
  square(n - 1, s + 1);
}

int main() {
  int n;
  scanf("%d", &n);
  square(n, 0);
  for (int i = 0; i < 4 * n - 3; i++) {
    for (int j = 0; j < 4 * n - 3; j++) {
      if (pic[i][j] == 1) printf("*");
      else printf(" ");
    }
    printf("\n");
  }
  return 0;
}
