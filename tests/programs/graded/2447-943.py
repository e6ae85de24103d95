n = int(input())
board = [['*'] * n] * n

def erase(r, c, size):
    if size == 1:
        return
    k = size // 3
    # 가운데 비우기
    for i in range(r + k, r + 2 * k):
        for j in range(c + k, c + 2 * k + 1):
            board[i][j] = ' '
    for a in range(3):
        for b in range(3):
            if a != 1 or b != 1:
                erase(r + a * k, c + b * k, k)

erase(0, 0, n)
for row in board:
    print(''.join(row))
