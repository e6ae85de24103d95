def row(k):
    text = str(k) * k
    return "*".join(text)

num = int(input())
for x in range(1, num):
    print(row(x))
for x in range(num, 0, -1):
    print(row(x))
