def carpet(size):
    if size == 1:
        return ['*']
    small = carpet(size // 3)
    big = []
    for s in small:
        big.append(s * 3)
    for s in small:
        big.append(s + ' ' + s)
    for s in small:
        big.append(s * 3)
    return big


print('\n'.join(carpet(int(input()))))
