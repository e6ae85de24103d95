def make_row(n, k):
    blank = ' ' * (n - k)
    star = '*' * (2 * k - 1)
    return blank + star


n = int(input())
rows = []
for k in range(n + 1):
    rows.append(make_row(n, k))

# 위아래 대칭
rows = rows + rows[::-1]
for r in rows:
    print(r)
