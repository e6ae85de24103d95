a = int(input())

print(' '*(a-1) + '*')
for i in range(2, a):
    print(' '*(a-i) + '*' + ' '*(2*i-1) + '*')
print('*'*(2*a-1))
