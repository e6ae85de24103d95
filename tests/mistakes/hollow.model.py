n = int(input())
for i in range(1, n + 1):
    print(" ".join(str(j) if j == 1 or j == i or i == n else " " for j in range(1, i + 1)))
