N=int(input())
sik="1"
print("1=1")
for k in range(2,N+1):
    sik=sik+"+"+str(k)
    dap=k*(k+1)/2
    print(f"{sik}={dap}")
