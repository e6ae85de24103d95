num = int(input())

for i in range(num, 0, -1):
    space = " " * (num - i)
    star = "*" * (2 * i + 1)
    print(space, star)
