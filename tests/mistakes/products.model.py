n = int(input())
print(" x|" + "".join("%4d" % j for j in range(1, n + 1)))
print("--+" + "----" * n)
for i in range(1, n + 1):
    print("%2d|" % i + "".join("%4d" % (i * j) for j in range(1, n + 1)))
