n = int(input())
for i in range(1 - n, n):
    print(" ".join(str(max(abs(i), abs(j)) + 1) for j in range(1 - n, n)))
