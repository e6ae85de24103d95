#include <stdio.h>

int main() {
  int n;
  char top, c;
  scanf("%d", &n);
  char last = 'A' + n - 1;

  for (top = 'A'; top <= last; top++) {
    for (c = top; c < last; c++)
      putchar(' ');
    // going up
    for (c = 'A'; c <= top; c++)
      putchar(c);
    // going down
    c = top;
    while (c > 'A') {
      putchar(c);
      c--;
    }
    putchar('\n');
  }
}
