n = int(input())
grid = [[0] * n] * n

count = 0
for r in range(n):
    for c in range(n):
        count += 1
        if r % 2 == 0:
            grid[r][c] = count
        else:
            grid[r][n - 1 - c] = count

for r in range(n):
    for c in range(n):
        print("%4d" % grid[r][c], end="")
    print()
