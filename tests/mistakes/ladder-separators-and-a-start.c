#include<stdio.h>
int main()
{
int a[50][50],n,i,j,x=0;
scanf("%d",&n);
for(i=0;i<n;i++){
for(j=0;j<=i;j++){
x++;
a[i][j]=x;
printf("%d*",a[i][j]);
}
printf("\n");
}
for(i=n-2;i>=0;i--){
for(j=0;j<=i;j++){
printf("%d*",a[i][j]);
}
printf("\n");
}
return 0;
}
