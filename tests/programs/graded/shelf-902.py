n = int(input())
bar = '+'.join(['-'] * n)

for i in range(1, n+1):
    temp = [str(i + j % 10) for j in range(n)]
    print('|'.join(temp))
    if i != n:
        print(bar)
