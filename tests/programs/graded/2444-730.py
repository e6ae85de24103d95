n = int(input())
half = n // 2
star = ""
for i in range(n * 2 - 1):
    if i < n:
        star = star + "*"
    else:
        star = star[1:]
    space = half - len(star) // 2
    print(" " * space + star)
