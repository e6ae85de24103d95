a=int(input())
for k in range(a,1,-1):
    print(" "*(a-k)+"*"*(k*2-1))
