n = int(input())
for i in range(1, n+1):
    s = ""
    for j in range(n-i):
        s += " "
    for j in range(1, i+1):
        s += chr(65+j)
    for j in range(i-1, 0):
        s += chr(64+j)
    print(s)
