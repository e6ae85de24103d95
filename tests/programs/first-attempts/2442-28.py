N=int(input())
star=1
for i in range(N-1,-1,-1):
    print(' '*i,'*'*star)
    star+=2
