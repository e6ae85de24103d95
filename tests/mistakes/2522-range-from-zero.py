a = int(input())
for i in range(a+1):
    print(' '*(a-i) + '*'*i)
for i in range(a-1, 1, -1):
    print(' '*(a-i) + '*'*i)
