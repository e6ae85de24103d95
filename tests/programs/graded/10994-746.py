n = int(input())
size = 4 * n - 3
grid = [[' '] * size] * size

start = 0
end = size - 1
while start <= end:
    for k in range(start, end + 1):
        grid[start][k] = '*'
        grid[end][k] = '*'
        grid[k][start] = '*'
        grid[k][end] = '*'
    start += 2
    end -= 2

for g in grid:
    print(''.join(g))
