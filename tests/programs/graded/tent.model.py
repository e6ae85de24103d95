n = int(input())
for i in range(n):
    print("  " * (n - 1 - i) + "-".join(chr(65 + i - abs(j)) for j in range(-i, i + 1)))
