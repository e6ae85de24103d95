n = int(input())
for i in range(1, n + 1):
    print(" " * (n - i) + ("*" * (n + 2) if i in (1, n) else "*" + " " * n + "*"))
