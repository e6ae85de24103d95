num = int(input())
star = ''
for _ in range(num):
    star += '*'
    print(star.rjust(5))
