def make_row(i, n):
    left = ""
    right = ""
    for x in range(1, i + 1):
        left += str(x % 10)
    for x in range(i, 1, -1):
        right += str(x % 10)
    return left + "." * (2 * (n - i)) + right


n = int(input())
for i in range(1, n + 1):
    print(make_row(i, n))
