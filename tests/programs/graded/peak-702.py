rows = int(input())

for i in range(1, rows + 1):
    print(" " * (rows - i), end="")
    for j in range(1, i + 1):
        print(chr(65 + j), end="")
    for j in range(i - 1, 1, -1):
        print(chr(64 + j), end="")
    print()
