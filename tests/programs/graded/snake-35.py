n = int(input())
num = 0
direction = 1
i = 0
while i < n:
    j = 0
    while j < n:
        num = num + direction
        print(num, end=' ')
        j = j + 1
    print('')
    # turn around
    if direction == 1:
        direction = -1
    else:
        direction = 1
    i = i + 1
