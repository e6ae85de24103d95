n = int(input())
for i in range(n):
    print(" ".join(str((i + j + 1) % 10) if i in (0, n - 1) or j in (0, n - 1) else " "
                   for j in range(n)))
