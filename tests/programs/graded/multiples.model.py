n = int(input())
for i in range(1, n + 1):
    print("%d:" % i + "".join("%4d" % (i * j) for j in range(1, i + 1)))
