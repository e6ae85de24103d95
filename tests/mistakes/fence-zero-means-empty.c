#include <stdio.h>
#define MAXN 12

int box[MAXN][MAXN];

int main()
{
  int n, a, b;
  scanf("%d", &n);

  for (a = 0; a < n; a++)
    for (b = 0; b < n; b++)
      if (a == 0 || b == 0 || a == n-1 || b == n-1)
        box[a][b] = (a + b + 1) % 10;

  for (a = 0; a < n; a++) {
    for (b = 0; b < n; b++) {
      if (box[a][b] == 0)
        printf("  ");
      else
        printf("%d ", box[a][b] % 10);
    }
    printf("\n");
  }
  return 0;
}
