n = int(input())
for i in range(1, n + 1):
    left = [str(j % 10) for j in range(1, i + 1)]
    print("".join(left) + "." * (2 * (n - i)) + "".join(reversed(left)))
