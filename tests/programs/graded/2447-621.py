n = int(input())
tile = ["***", "* *", "***"]

paper = []
for i in range(n):
    paper.append(list(tile[i % 3] * (n // 3)))

# cut out the centre
a = n // 3
for i in range(a, 2 * a):
    for j in range(a, 2 * a):
        paper[i][j] = " "

for row in paper:
    print("".join(row))
