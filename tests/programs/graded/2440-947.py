a=int(input())
for i in range(a,1,-1):
    for j in range(i):
        print("*",end="")
    print()
