a=input()
for i in range(1,a+1):
    print('*'*i)
for i in range(a-1,0):
    print('*'*i)
