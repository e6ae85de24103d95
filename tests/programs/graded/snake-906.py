def make_line(start, end, back):
    if back:
        li = range(end, start, -1)
    else:
        li = range(start, end + 1)
    return ", ".join(map(str, li))


size = int(input())
back = False
for i in range(size):
    print(make_line(i * size + 1, i * size + size, back))
    back = not back
