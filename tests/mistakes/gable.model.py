n = int(input())
for i in range(1, n+1):
    s = "ABCDEFGHIJKL"[:i]
    print(" "*(n-i) + s + s[-2::-1])
