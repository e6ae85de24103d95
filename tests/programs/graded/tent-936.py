n = int(input())
a = 65
for i in range(n):
    for j in range(n-i):
        print(" ", end="")
    if i == 0:
        print("A")
    else:
        print("A-", end="")
        for j in range(i):
            print(chr(a+i), end="-")
            if j == n//2:
                print(chr(a), end="")
        print("A")
