num = int(input())
star = ''
while len(star) < num:
    star += '*'
    print(star.rjust(num))
while len(star) > 1:
    star = star[:-1]
    print(star.rjust(num-1))
