n = int(input())
for i in range(n):
    print("\t".join(str(i * n + j + 1) for j in range(n)))
