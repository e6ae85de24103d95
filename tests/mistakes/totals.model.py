n = int(input())
for i in range(1, n + 1):
    terms = range(1, i + 1)
    print(" + ".join(map(str, terms)), "=", sum(terms))
