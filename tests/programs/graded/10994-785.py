n = int(input())
w = 4*n - 3
paper = [[" "] * w] * w

def box(k, p):
    if k == 0:
        return
    last = p + 4*k - 4
    for t in range(p, last+1):
        paper[p][t] = "*"
        paper[last][t] = "*"
        paper[t][p] = "*"
        paper[t][last] = "*"
    box(k-1, p+2)

box(n, 0)
for line in paper:
    print("".join(line))
