#include <stdio.h>
#include <string.h>
int main(void){
	char star[105] = {0};
	int len;
	scanf("%d", &len);
	memset(star, '*', len);
	while(len > 0){
		puts(star);
		star[len--] = '\0';
	}
	return 0;
}
