num = int(input())

for i in range(1, num+1):
    total = 0
    for j in range(1, i):
        print(j, end='+')
        total = total + j
    print(i, '=', total)
