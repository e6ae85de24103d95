n = int(input())
k = 1
for length in range(n, 0, -1):
    print(" ".join(str(k + j) for j in range(length)))
    k += length
