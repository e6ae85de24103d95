#include <stdio.h>

void repeat(char ch, int times)
{
  int z;
  for (z = 0; z < times; z++)
    printf("%c", ch);
}

int main()
{
  int n, line, t;
  scanf("%d", &n);
  for (line = 1; line <= n; line++)
    {
      repeat(' ', n - line);
      printf("1");
      for (t = 2; t <= line; t++)
        printf(" %d", t);
      for (t = line - 1; t >= 0; t--)
        printf(" %d", t);
      printf("\n\n");
    }
  return 0;
}
