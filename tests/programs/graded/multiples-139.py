n = int(input())
i = 1
while i <= n:
    line = str(i) + ":"
    j = 1
    while j <= i:
        line += "%4d" % (i*j)
        j += 1
        print(line)
    i += 1
