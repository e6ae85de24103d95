import string

rows = int(input())
for r in range(1, rows + 1):
    left = string.ascii_uppercase[:r]
    right = left[::-1]
    print(" " * (rows - r) + left + right)
