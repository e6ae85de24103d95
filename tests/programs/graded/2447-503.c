#include <stdio.h>
#include <math.h>

int isHole(int row, int col, int size) {
    int unit = 1;
    while (unit < size / 3) {
        if ((row / unit) % 3 == 1 || (col / unit) % 3 == 1)
            return 1;
        unit = unit * 3;
    }
    return 0;
}

int main() {
    int size;
    scanf("%d", &size);
    //int k = log(size) / log(3);

    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            if (isHole(row, col, size) == 1) printf(" ");
            else printf("*");
        }
        printf("\n");
    }
    return 0;
}
