n = int(input())
cnt = 0
for r in range(n):
    row = []
    for c in range(n):
        cnt += 1
        row.append(cnt)
    if r % 2 == 1:
        row.reverse
    print(*row, sep=',')
