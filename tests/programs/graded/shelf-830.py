def rule(cells):
    print('+---' * cells)

alpha = 'abcdefghijklmnopqrstuvwxyz'
cells = int(input())
rule(cells)
for k in range(1, cells + 1):
    print('|{:>2} '.format(k), end='')
print('|')
rule(cells)
for k in range(1, cells + 1):
    print('| ' + alpha[k] + ' ', end='')
print('|')
rule(cells)
