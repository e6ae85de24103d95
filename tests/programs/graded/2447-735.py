N = int(input())
a = N // 3
b = a * 2

for i in range(N):
    row = []
    for j in range(N):
        if i % 3 == 1 and j % 3 == 1:
            row.append(" ")
        elif a <= i < b and a <= j < b:
            row.append(" ")
        else:
            row.append("*")
    print("".join(row))
