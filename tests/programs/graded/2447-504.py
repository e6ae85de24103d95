def make(n):
    if n == 3:
        return ['***', '* *', '***']
    small = make(n // 3)
    top = []
    mid = []
    for s in small:
        top.append(s * 3)
        mid.append(s + '   ' + s)
    return top + mid + top

num = int(input())
print('\n'.join(make(num)))
