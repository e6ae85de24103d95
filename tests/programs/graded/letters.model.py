n = int(input())
for i in range(1, n + 1):
    left = "".join(chr(ord("A") + j) for j in range(i))
    print(" " * (n - i) + left + left[-2::-1])
