#include <stdio.h>

void blank(int k){
    int i;
    for(i=0;i<k;i++) printf(" ");
}

void tri(int h, int left){
    if(h==3){
        blank(left); printf("  *\n");
        blank(left); printf(" * *\n");
        blank(left); printf("*****\n");
    }
    else{
        tri(h/2, left+h/2);
        tri(h/2, left);
        tri(h/2, left+h); //옆에 붙여야되는데
    }
}

int main(){
    int h;
    scanf("%d",&h);
    tri(h,0);
    return 0;
}
