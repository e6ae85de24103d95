n = int(input())
for i in range(n):
    cells = ['.'] * n
    digit = str(i + 1)[-1]
    cells[i] = digit
    cells[n - i] = digit
    print('|' + ''.join(cells) + '|')
