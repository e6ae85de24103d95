n=int(input())
for k in range(2*n-1,0,-2):
    print(('*'*k).center(n).rstrip())
