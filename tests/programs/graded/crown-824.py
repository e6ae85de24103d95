n=int(input())
for i in range(n):
  for s in range(n-i):
    print(end=' ')
  for j in range(i+1):
    print(chr(65+j),end='')
  for j in range(i-1,0,-1):
    print(chr(65+j),end='')
  print('')
