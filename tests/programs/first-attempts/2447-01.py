import sys
sys.setrecursionlimit(10**6)

n = int(input())
board = [['*'] * n] * n

def erase(x, y, size):
    if size == 1:
        return
    t = size // 3
    for i in range(x + t, x + 2*t):
        for j in range(y + t, y + 2*t):
            board[i][j] = ' '
    for i in range(3):
        for j in range(3):
            erase(x + i*t, y + j*t, t)

erase(0, 0, n)
for row in board:
    print(''.join(row))
