N = int(input())
garo = 2 * N
sero = 2 * N - 1

for i in range(1, sero + 1):
    if i <= N:
        k = i
    else:
        k = sero - i
    line = ''
    for j in range(garo):
        if j < k:
            line += '*'
        elif j > garo - k:
            line += '*'
        else:
            line += ' '
    print(line)
