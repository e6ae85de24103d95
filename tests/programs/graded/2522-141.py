a = input()
for i in range(1, a*2):
    if i <= a:
        b = i
    else:
        b = a*2 - i
    space = a - b
    print(" "*space + "*"*b)
