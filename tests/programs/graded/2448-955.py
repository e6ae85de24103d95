def tri(n):
    if n == 3:
        return ['  *  ', ' * * ', '*****']
    small = tri(n//2)
    result = []
    for s in small:
        result.append(' '*(n//2) + s)
    for s in small:
        result.append(s + ' ' + s)
    return result

n = int(input())
print('\n'.join(tri(n)))
