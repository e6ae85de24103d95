n = int(input())
row = [1]
for i in range(n):
    print(" ".join(map(str, row)))
    row = [a + b for a, b in zip([0] + row, row + [0])]
