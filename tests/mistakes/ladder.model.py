n = int(input())
rows = []
for i in range(1, n + 1):
    first = i * (i - 1) // 2 + 1
    rows.append("*".join(str(first + j) for j in range(i)))
print("\n".join(rows + rows[::-1]))
