import sys

def tri(n):
    if n == 3:
        return ['  *  ', ' * * ', '*****']
    small = tri(n // 2)
    pad = ' ' * (n // 2)
    result = []
    for s in small:
        result.append(pad + s + pad)
    for s in small:
        result.append(s + s)
    return result

n = int(sys.stdin.readline())
print('\n'.join(tri(n)))
