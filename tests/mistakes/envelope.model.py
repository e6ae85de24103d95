n = int(input())


def mark(i, j):
    if i in (0, n - 1) or j in (0, n - 1):
        return "#"
    if i == j and i + j == n - 1:
        return "X"
    if i == j:
        return "\\"
    if i + j == n - 1:
        return "/"
    return "."


for i in range(n):
    print(" ".join(mark(i, j) for j in range(n)))
