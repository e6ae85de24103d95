def fact(x):
    result = 1
    for t in range(2, x + 1):
        result *= t
    return result


def ncr(a, b):
    return fact(a) / (fact(b) * fact(a - b))


n = int(input())
for a in range(n + 1):
    for b in range(a + 1):
        print(ncr(a, b), end=' ')
    print('')
