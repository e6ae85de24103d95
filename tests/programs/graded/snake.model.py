# 1..N*N in N rows, separated by tabs; every second row runs backwards.
n = int(input())
for r in range(n):
    row = list(range(r * n + 1, (r + 1) * n + 1))
    if r % 2 == 1:
        row.reverse()
    print(*row, sep="\t")
