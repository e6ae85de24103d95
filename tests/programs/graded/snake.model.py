n = int(input())
for i in range(n):
    row = [str(i * n + j + 1) for j in range(n)]
    print(",".join(row[::-1] if i % 2 else row))
