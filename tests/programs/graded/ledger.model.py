n = int(input())
first = 1
for i in range(1, n + 1):
    print(" | ".join(f"{v:02d}" for v in range(first, first + i)))
    first += i
