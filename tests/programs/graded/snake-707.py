n = int(input())
numbers = list(range(1, n * n + 1))
backward = False

while numbers:
    line = numbers[:n]
    numbers = numbers[n:]
    if backward:
        reversed(line)
    for x in line:
        print("{:4d}".format(x), end="")
    print()
    backward = not backward
