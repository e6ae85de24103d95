n = int(input())
for i in range(1, n + 1):
    half = "ABCDEFGHIJKL"[:i] + "." * (n - i)
    print(half + half[::-1])
