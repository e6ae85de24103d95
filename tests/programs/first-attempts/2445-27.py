a = int(input())

# 위
for i in range(1, a+1):
    left = '*' * i
    mid = ' ' * (a-i)
    print(left + mid + left)

# 아래
for i in range(a, 0, -1):
    left = '*' * i
    mid = ' ' * (a-i)
    print(left + mid + left)
