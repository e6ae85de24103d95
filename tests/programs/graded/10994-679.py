n = int(input())
size = 4 * n - 3
paper = [[' '] * size] * size

start = 0
end = size - 1
while start <= end:
    for k in range(start, end + 1):
        paper[start][k] = '*'
        paper[end][k] = '*'
        paper[k][start] = '*'
        paper[k][end] = '*'
    start += 2
    end -= 2

for row in paper:
    print(''.join(row))
