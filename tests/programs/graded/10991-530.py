n=int(input())
row=0
while row<n:
    row=row+1
    for a in range(n-row):
        print(" ",end="")
    for b in range(row):
        print(" *",end="")
    print("")
