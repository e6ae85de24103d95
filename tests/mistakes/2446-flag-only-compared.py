n = int(input())
star = 2 * n - 1
space = 0
flag = False

for line in range(2 * n - 1):
    print(" " * space + "*" * star)
    if star == 1:
        flag == True
    if flag == False:
        star = star - 2
        space = space + 1
    elif flag == True:
        star = star + 1
        space = space - 1
