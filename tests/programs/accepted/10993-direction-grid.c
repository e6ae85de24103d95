#include <stdio.h>

char pic[1024][2048];
int last[1024];

void dot(int r, int c)
{
	pic[r][c] = 1;
	if (c > last[r]) last[r] = c;
}

// tip: 꼭짓점이 있는 줄, mid: 가운데 칸
void draw(int level, int tip, int mid)
{
	int h, dir, i, base;
	if (level == 0) return;
	h = (1 << level) - 1;
	dir = (level % 2 == 1) ? 1 : -1;
	for (i = 0; i < h; i++) {
		dot(tip + dir * i, mid - i);
		dot(tip + dir * i, mid + i);
	}
	base = tip + dir * (h - 1);
	for (i = mid - h + 1; i < mid + h; i++)
		dot(base, i);
	draw(level - 1, base - dir, mid);
}

int main()
{
	int n, h, i, j;
	scanf("%d", &n);
	h = (1 << n) - 1;
	if (n % 2 == 1) draw(n, 0, h - 1);
	else draw(n, h - 1, h - 1);
	for (i = 0; i < h; i++) {
		for (j = 0; j <= last[i]; j++) {
			if (pic[i][j]) printf("*");
			else printf(" ");
		}
		printf("\n");
	}
	return 0;
}
