def go(depth):
    if depth > n:
        return
    print('*' * depth)
    go(depth + 1)
    print('*' * depth)

n = int(input())
go(0)
