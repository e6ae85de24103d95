n = int(input())
w = 4 * n - 3
h = 4 * n - 1
m = [[' '] * w for _ in range(h)]

dx = [0, 1, 0, -1]
dy = [-1, 0, 1, 0]
x, y, d = 0, w - 1, 0
m[x][y] = '*'

def inside(a, b):
    return 0 <= a < h and 0 <= b < w

stuck = 0
while stuck < 2:
    nx, ny = x + dx[d], y + dy[d]
    fx, fy = nx + dx[d], ny + dy[d]
    if not inside(nx, ny) or m[nx][ny] == '*' or (inside(fx, fy) and m[fx][fy] == '*'):
        d = (d + 1) % 4
        stuck += 1
    else:
        x, y = nx, ny
        m[x][y] = '*'
        stuck = 0

for r in m:
    print(''.join(r).rstrip())
