size = int(input())
count = 0
for i in range(size):
    line = []
    for j in range(size):
        count += 1
        line.append(count)
    if i % 2 == 1:
        line.reverse
    for item in line:
        print("%4d" % item, end="")
    print()
