num = int(input())
for i in range(num):
    digits = str(11 ** i)
    for d in digits:
        print(d, end=" ")
    print()
