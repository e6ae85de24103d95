n=int(input())
for i in range(1,n+1):
  for j in range(1,i+1):
    print(j%10,end="")
  for j in range(n-i):
    print(".",end="")
  for j in range(i-1,-1,-1):
    print(j%10,end="")
  print()
