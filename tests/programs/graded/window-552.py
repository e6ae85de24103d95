n = int(input())

for i in range(n):
    line = ''
    for j in range(n):
        if i in (0, n - 1):
            line += '#'
        elif j == 0 or n - 1:
            line += '#'
        elif j == i or j == n - 1 - i:
            line += '#'
        else:
            line += '.'
    print(line)
