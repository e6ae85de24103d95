h = int(input())
print(' '*(h-1) + '*')
for floor in range(2, h):
    print(' '*(h-floor) + '*' + ' '*(2*floor-3) + '*')
print('*'*(2*h-1))
