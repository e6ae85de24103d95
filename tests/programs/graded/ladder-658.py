def step(k):
    return "*".join(str(k) * k)

n = int(input())
order = list(range(1, n)) + list(range(n, 0, -1))
for k in order:
    print(step(k))
