N = int(input())
for last in range(1, N + 1):
    for x in range(1, last + 1):
        print(x, end='+')
    print(f" = {last * (last + 1) / 2}")
