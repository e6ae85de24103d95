n = int(input())
for i in range(1, n+1):
    s = ""
    for j in range(i):
        s = s + str(i) + "*"
    print(s[:-1])
for i in range(n-1, 1, -1):
    s = ""
    for j in range(i):
        s = s + str(i) + "*"
    print(s[:-2])
