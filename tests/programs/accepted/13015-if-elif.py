n = int(input())
bar = '*' + ' ' * (n - 2) + '*'

for i in range(2 * n - 1):
    if i < n:
        k = i
    else:
        k = 2 * n - 2 - i
    middle = 2 * (n - k) - 3
    if k == 0:
        print('*' * n + ' ' * middle + '*' * n)
    elif k == n - 1:
        print(' ' * k + bar + bar[1:])
    else:
        print(' ' * k + bar + ' ' * middle + bar)
