n = int(input())
for i in range(n):
    first = i * (i + 1) // 2 + 1
    print(*range(first, first + i + 1))
