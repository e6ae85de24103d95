n = int(input())
c = 1
for i in list(range(1, n + 1)) + list(range(n - 1, 0, -1)):
    w = 2 * (n - i) + 1
    print(" " * (i - 1) + "".join(str((c + j) % 10) for j in range(w)))
    c += w
