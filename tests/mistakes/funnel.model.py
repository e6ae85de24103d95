n = int(input())
for i in list(range(1, n + 1)) + list(range(n - 1, 0, -1)):
    print(" " * (i - 1) + " ".join(str(j) for j in range(i, n + 1)))
