h = int(input())
paper = [[' '] * (2 * h - 1) for _ in range(h)]

# (r, c)는 삼각형의 꼭대기
def tri(r, c, k):
    if k == 3:
        paper[r][c] = '*'
        paper[r + 1][c - 1] = '*'
        paper[r + 1][c + 1] = '*'
        for d in range(-2, 3):
            paper[r + 2][c + d] = '*'
    else:
        half = k // 2
        tri(r, c, half)
        tri(r + half, c - half, half)
        tri(r + half, c + half, half)

tri(0, h - 1, h)
for row in paper:
    print("".join(row))
