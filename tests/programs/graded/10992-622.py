N = int(input())

# top
print(' ' * (N - 1) + '*')

# middle
for i in range(2, N):
    left = N - i
    inside = 2 * i - 3
    print(' ' * left + '*' + ' ' * inside + '*')

# base
print('*' * (2 * N - 1))
