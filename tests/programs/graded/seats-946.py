n = int(input())
num = 1
for i in range(n):
    print(chr(ord('A') + i) + ':', end=' ')
    for j in range(i + 1):
        if j == i:
            print(num)
        else:
            print(num, end='/')
            num += 1
