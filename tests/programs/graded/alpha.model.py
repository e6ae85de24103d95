n = int(input())
for i in range(1, n + 1):
    half = "ABCDEFGHIJKL"[:i]
    print(" " * (n - i) + half + half[-2::-1])
