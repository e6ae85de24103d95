# N rows of Pascal's triangle against the left edge, separated by blanks.
n = int(input())
row = [1]
for _ in range(n):
    print(*row)
    row = [a + b for a, b in zip([0] + row, row + [0])]
