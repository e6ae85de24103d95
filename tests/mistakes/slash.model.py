n = int(input())
for i in range(1,n+1):
    print("".join("*" if j==i else str(j) for j in range(n,0,-1)))
