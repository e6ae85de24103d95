n = int(input())
for i in range(1, 2 * n):
    k = min(i, 2 * n - i)
    print("*".join([str(k)] * k))
