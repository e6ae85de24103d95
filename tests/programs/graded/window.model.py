# An N by N square: '#' on the border and both diagonals, '.' elsewhere.
n = int(input())
for i in range(n):
    for j in range(n):
        on = i in (0, n - 1) or j in (0, n - 1, i, n - 1 - i)
        print("#" if on else ".", end="")
    print()
