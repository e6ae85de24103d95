def star(n):
    if n == 3:
        return ['***', '* *', '***']
    small = star(n // 3)
    big = []
    for s in small:
        big.append(s * 3)
    for s in small:
        big.append(s + ' ' * 3 + s)
    for s in small:
        big.append(s * 3)
    return big

print('\n'.join(star(int(input()))))
