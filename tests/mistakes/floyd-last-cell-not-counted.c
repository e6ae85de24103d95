#include<stdio.h>
int main()
{
int n,i,j,k=1;
scanf("%d",&n);
if(n<1){
printf("ERROR\n");
}
else{
for(i=0;i<n;i++){
    for(j=0;j<i;j++){
        printf("%d, ",k);
        k=k+1;
    }
    printf("%d\n",k);
}
}
return 0;
}
