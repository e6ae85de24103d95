x = int(input())

for i in range(x):
    if i % 2 == 0:  # 한 칸 띄우기
        print(' ', end='')
    for j in range(1, x):
        print('*', end=' ')
    print('')
