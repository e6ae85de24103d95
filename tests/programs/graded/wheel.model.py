n = int(input())
for r in range(n):
    print(", ".join(str((r + c) % n + 1) for c in range(n)))
