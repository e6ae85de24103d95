# N by N, space separated: X on both diagonals, o elsewhere.
n = int(input())
for i in range(n):
    print(" ".join("X" if j in (i, n - 1 - i) else "o" for j in range(n)))
