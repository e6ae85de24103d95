#include <stdio.h>
int main()
{
int n,i,j,d;
int save[20];
scanf("%d",&n);
d=1;
for(i=1;i<=n;i++){
    save[i]=d;
    d++;
    if(d>9) d=1;
}
for(i=1;i<n;i++){
    for(j=1;j<=i;j++) printf("%d",save[j]);
    for(j=1;j<=(n-i)*2;j++) printf(" ");
    for(j=i;j>=1;j--) printf("%d",save[j]);
    printf("\n");
}
//last row no space
for(j=1;j<=n;j++) printf("%d",save[j]);
for(j=n-1;j>=1;j--) printf("%d",save[j]);
printf("\n");
return 0;
}
