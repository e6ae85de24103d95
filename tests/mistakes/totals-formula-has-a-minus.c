#include <stdio.h>

int gauss(int k)
{
  return k * (k - 1) / 2;
}

void terms(int k)
{
  if (k > 1) {
    terms(k - 1);
    printf(" + ");
  }
  printf("%d", k);
}

int main(void)
{
  int n, k;
  scanf("%d", &n);
  for (k = 1; k <= n; k++) {
    terms(k);
    printf(" = %d\n", gauss(k));
  }
  return 0;
}
