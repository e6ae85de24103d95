def make_half(k, width):
    s = ''
    for d in range(1, k + 1):
        s = s + str(d % 9)
    return s.ljust(width, '.')

width = int(input())
for k in range(1, width + 1):
    half = make_half(k, width)
    print(half + '|' + half[::-1])
