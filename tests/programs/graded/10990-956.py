N = int(input())
gap = -1
for k in range(N):
    line = " " * (N - k - 1)
    line = line + "*"
    line = line + " " * gap + "*"
    print(line)
    gap = gap + 2
