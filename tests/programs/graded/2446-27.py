N = int(input())
width = 2*N-1
rows = []
for k in range(width, 0, -2):
    rows.append(('*'*k).center(width))

for r in rows:
    print(r)
for r in rows[::-1][1:]:
    print(r)
