n = int(input())
letters = "ABCDEFGHIJKL"
for i in range(1, n + 1):
    left = letters[:i]
    print(" " * (n - i) + left + left[:-1][::-1])
