#include<stdio.h>

int main() {
    int n, i, j, level = 0, down = 0;
    char letter;
    scanf("%d", &n);

    for(i = 0; i < 2 * n - 1; i++) {
        letter = 'A' + level;
        for(j = 0; j < n - level - 1; j++)
            printf(" ");
        for(j = 0; j <= 2 * level; j++) {
            if(j > 0 && j < 2 * level)
                printf(" ");
            else
                printf("%c", letter++);
        }
        printf("\n");
        if(level == n - 1)
            down = 1;
        if(down)
            level--;
        else
            level++;
    }
    return 0;
}
