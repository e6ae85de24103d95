import sys
input = sys.stdin.readline

n = int(input())
if n == 1:
    print('*')
    exit()

garo = 4*n - 3
sero = 4*n - 1
pan = [[' ' for _ in range(garo)] for _ in range(sero)]

# 왼쪽, 아래, 오른쪽, 위
dy = [0, 1, 0, -1]
dx = [-1, 0, 1, 0]
moves = [garo - 1, sero - 1]
a, b = garo - 1, sero - 3
while a > 0:
    moves += [a, b]
    a -= 2
    b -= 2

y, x = 0, garo - 1
pan[y][x] = '*'
d = 0
for m in moves:
    for _ in range(m):
        y += dy[d]
        x += dx[d]
        pan[y][x] = '*'
    d = (d + 1) % 4

for i in range(sero):
    print(''.join(pan[i]).rstrip())
