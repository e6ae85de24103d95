#include <stdio.h>

int main()
{
  int limit, len = 1, step = 1;
  scanf("%d", &limit);
  do {
    int k = 0;
    do {
      printf("%c", '*');
      k++;
    } while (k < len);
    printf("\n");
    if (len == limit) step = -1; /* 여기서부터 줄어듦 */
    len += step;
  } while (len > 0);
  return 0;
}
