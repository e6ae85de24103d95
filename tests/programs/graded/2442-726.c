#include <stdio.h>

int main() {
  int height;
  printf("높이를 입력하세요: ");
  scanf("%d", &height);

  for (int i = 0; i < height; i++) {
    // 공백
    for (int s = 0; s < height - 1 - i; s++) {
      printf(" ");
    }
    // 별
    for (int t = 0; t < 2 * i - 1; t++) {
      printf("*");
    }
    printf("\n");
  }
  return 0;
}
