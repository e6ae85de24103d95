#include <cstdio>
#define rep(i, n) for (int i = 0; i < (n); i++)

int main() {
	int k;
	scanf("%d", &k);
	rep(r, k) {
		rep(c, k) putchar('*');
		putchar('\n');
	}
	return 0;
}
