n = int(input())
for i in range(1, n + 1):
    row = ""
    for j in range(1, n + 1):
        if j == i or j == n + 1 - i:
            row += str(i % 10)
        else:
            row += "."
    print("|" + row + "|")
