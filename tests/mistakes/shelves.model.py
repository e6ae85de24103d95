n = int(input())
first = 1
for i in range(1, n + 1):
    row = " ".join("%02d" % k for k in range(first, first + i))
    first += i
    print(row)
    if i < n:
        print("-" * len(row))
