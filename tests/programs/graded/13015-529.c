#include <stdio.h>
int n;
void sp(int k){ for(int i=0;i<k;i++) printf(" "); }
void st(int k){ for(int i=0;i<k;i++) printf("*"); }

void cap(){
    st(n); sp(2*n-3); st(n);
    printf("\n");
}
void body(int d){
    sp(d);
    st(1); sp(n-2); st(1);
    sp(2*(n-d)-3);
    st(1); sp(n-2); st(1);
    printf("\n");
}
int main(){
    scanf("%d",&n);
    cap();
    for(int d=1;d<=n-1;d++) body(d);
    for(int d=n-2;d>=1;d--) body(d);
    cap();
    return 0;
}
