rows = int(input())
num = 0
for i in range(rows):
    line = ''
    for j in range(i+1):
        num += 1
        if num <= 10:
            line += '0'
        line += str(num) + ' | '
    print(line[:-1])
