def floyd(n):
    start = 1
    result = []
    for size in range(1, n + 1):
        row = list(range(start, start + size))
        result.append(row)
        start = row[-1]
    return result

n = int(input())
for row in floyd(n):
    print(row)
