n = int(input())
for i in range(1, n + 1):
    up = "ABCDEFGHIJKL"[:i]
    print(" " * (n - i) + up + up[-2::-1])
