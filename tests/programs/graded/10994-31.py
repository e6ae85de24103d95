import sys
input = sys.stdin.readline

n = int(input())
size = 4 * n - 3
graph = [[' '] * size] * size

def fill(n, x):
    if n == 1:
        graph[x][x] = '*'
        return
    l = 4 * n - 3
    for i in range(l):
        graph[x][x + i] = '*'
        graph[x + i][x] = '*'
        graph[x + l - 1][x + i] = '*'
        graph[x + i][x + l - 1] = '*'
    fill(n - 1, x + 2)

fill(n, 0)
for g in graph:
    print(''.join(g))
