import sys
input = sys.stdin.readline

def spiral(k, y, x):
    if k == 1:
        for t in range(3):
            S[y + t][x] = '*'
        return
    w, h = 4*k - 3, 4*k - 1
    for t in range(w):
        S[y][x - t] = '*'
        S[y + h - 1][x - t] = '*'
    for t in range(h):
        S[y + t][x - w + 1] = '*'
    for t in range(2, h):
        S[y + t][x] = '*'
    S[y + 2][x - 1] = '*'
    spiral(k - 1, y + 2, x - 2)

n = int(input())
if n == 1:
    print('*')
else:
    S = [[' '] * (4*n - 3)] * (4*n - 1)
    spiral(n, 0, 4*n - 4)
    for r in S:
        print(''.join(r).rstrip())
