#include <stdio.h>

int main() {
	int n;
	int arr[20][20] = { 0 };
	int num = 1;

	scanf("%d", &n);

	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			if (i % 2 == 0)
				arr[i][j] = num;
			else
				arr[i][j] = (i + 1) * n - j - 1;
			num++;
		}
	}

	// 출력
	for (int i = 0; i < n; i++) {
		printf("%d", arr[i][0]);
		for (int j = 1; j < n; j++) {
			printf(",%d", arr[i][j]);
		}
		printf("\n");
	}
	return 0;
}
