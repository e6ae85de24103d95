n = int(input())
for i in range(n):
    side = " " * (n - i - 1)
    if i % 3 == 2:
        body = "*" * (2 * i + 1)
    else:
        body = "* " * i + "*"
    print(side + body + side)
