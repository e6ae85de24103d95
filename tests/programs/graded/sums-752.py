n = int(input())
for last in range(1, n + 1):
    terms = [str(x) for x in range(1, last + 1)]
    total = last * (last + 1) / 2
    print(f"{'+'.join(terms)}={total}")
