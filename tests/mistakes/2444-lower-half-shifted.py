n = int(input())

# 위
for i in range(1, n+1):
    print(' '*(n-i) + '*'*(2*i-1))
# 아래
for j in range(n, 0, -1):
    print(' '*(n-j+1) + '*'*(2*j-1))
