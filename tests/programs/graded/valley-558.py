n = int(input("Enter N: "))
left = ""
right = ""
i = 1
while i <= n:
    d = str(i)[-1]
    left = left + d
    right = d + right
    dashes = 2 * n - i
    print(left + "-" * dashes + right)
    i += 1
