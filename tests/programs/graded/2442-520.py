x = int(input())
for k in range(1, x):
    gap = ' ' * (x - k)
    stars = '*' * (k * 2 - 1)
    print(gap, stars)
