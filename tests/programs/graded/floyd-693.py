n = int(input())
last = 0
for length in range(1, n + 1):
    row = []
    while len(row) < length:
        last += 1
        row.append(last)
    print(row)
