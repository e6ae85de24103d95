n = int(input())
a = [[0] * n for _ in range(n)]
r, c, dr, dc = 0, 0, 0, 1
for k in range(1, n * n + 1):
    a[r][c] = k
    if not (0 <= r + dr < n and 0 <= c + dc < n) or a[r + dr][c + dc]:
        dr, dc = dc, -dr
    r, c = r + dr, c + dc
for row in a:
    print("".join("%4d" % v for v in row))
