n=int(input())
cnt=1
while cnt<n:
    print(" "*(n-cnt)+"*"*cnt)
    cnt+=1
while cnt>0:
    print(" "*(n-cnt)+"*"*cnt)
cnt-=1
