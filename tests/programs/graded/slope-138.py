N = int(input())
for i in range(1, N):
    for j in range(1, N):
        if i == j:
            print(i, end=' ')
        elif j > i:
            print('+', end=' ')
        else:
            print('-', end=' ')
    print()
