n = int(input())
for i in range(1, n + 1):
    up = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:i]
    print(" " * (n - i) + up + up[:-1][::-1])
