n = int(input())
for i in list(range(1, n + 1)) + list(range(n - 1, 0, -1)):
    left = "ABCDEFGHIJKL"[:i]
    print(" " * (n - i) + left + left[-2::-1])
