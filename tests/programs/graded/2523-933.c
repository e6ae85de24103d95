#include <stdio.h>

int main(void) {
  int input;
  int cnt = 1;
  scanf("%d", &input);

  for (int line = 1; line <= input * 2 - 1; line++) {
    for (int s = 0; s < cnt; s++) {
      printf("*");
    }
    printf("\n");
    if (line <= input) {
      cnt++;
    } else {
      cnt--;
    }
  }
  return 0;
}
