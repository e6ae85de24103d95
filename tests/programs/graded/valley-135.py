n=int(input())
left=''
right=''
for i in range(1,n+1):
    left=left+str(i%10)
    right=str(i%10)+right
    dots='.'*((n-i)*2)
    print(left,dots,right)
