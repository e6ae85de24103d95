n = int(input())
x = 0
step = 1
for i in range(n):
    for j in range(n):
        x += step
        print("%4d" % x, end='')
    print()
    x += step
    step = -step
