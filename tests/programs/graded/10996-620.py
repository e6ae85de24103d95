n=int(input())
odd=n//2
even=n//2

if n==1:
    print('*')
else:
    for _ in range(2*n):
        print('* '*odd)
        print(' *'*even)
