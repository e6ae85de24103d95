n = int(input())

print(" x|", end="")
for a in range(1, n+1):
    print("%4d" % a, end="")
print()
print("--+" + "-" * 4 * n)

for a in range(1, n+1):
    print("%2d|" % a, end="")
    for b in range(1, n+1):
        print("%4d" % (a*b), end="")
        print()
