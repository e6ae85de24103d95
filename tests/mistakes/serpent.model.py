n = int(input())
for i in range(n):
    r = list(range(i*n+1, i*n+n+1))
    print(*(r[::-1] if i % 2 else r), sep="\t")
