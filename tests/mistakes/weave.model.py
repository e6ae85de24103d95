n = int(input())
for i in range(n):
    row = list(range(i * n + 1, i * n + n + 1))
    if i % 2:
        row.reverse()
    print("".join("%4d" % x for x in row))
