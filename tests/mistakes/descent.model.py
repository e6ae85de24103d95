n=int(input())
rows=[" ".join(str(i+1+j*n-j*(j+1)//2) for j in range(i+1)) for i in range(n)]
print("\n".join(rows))
