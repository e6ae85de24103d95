n = int(input())
side = 4 * n - 3
grid = [[' '] * side] * side

def box(level, p):
    if level == 0:
        return
    length = 4 * level - 3
    for t in range(length):
        grid[p][p + t] = '*'
        grid[p + length - 1][p + t] = '*'
        grid[p + t][p] = '*'
        grid[p + t][p + length - 1] = '*'
    box(level - 1, p + 2)

box(n, 0)
for g in grid:
    print(''.join(g))
