#include <stdio.h>
int main(void){
  int n, len, best;
  scanf("%d", &n);
  len = n + n - 1;
  for (int i = 0; i < len; i++){
    for (int j = 0; j < len; j++){
      int top = i, left = j;
      int bottom = len-1-i, right = len-1-j;
      best = top;
      if (left < best) best = left;
      if (bottom < best) best = bottom;
      else if (right < best) best = right;
      printf("%d", n - best);
      if (j != len-1) printf(" ");
    }
    printf("\n");
  }
  return 0;
}
