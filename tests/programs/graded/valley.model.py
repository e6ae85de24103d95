n = int(input())
for i in range(1, n + 1):
    half = "".join(str(j % 10) for j in range(1, i + 1)) + "." * (n - i)
    print(half + half[::-1])
