size = int(input())
count = 1
for r in range(size):
    row = []
    for c in range(size):
        row.append(count)
        count += 1
    if r % 2 == 1:
        reversed(row)
    print(*row)
