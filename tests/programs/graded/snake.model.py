n = int(input())
for r in range(n):
    row = list(range(r * n + 1, r * n + n + 1))
    if r % 2 == 1:
        row.reverse()
    print("".join("%4d" % x for x in row))
