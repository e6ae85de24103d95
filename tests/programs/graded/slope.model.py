n = int(input())
for i in range(1, n + 1):
    print(" ".join(["-"] * (i - 1) + [str(i)] + ["+"] * (n - i)))
