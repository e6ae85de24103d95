num = int(input())

for i in range(1, num+1):
    blank = ' ' * (num-i)
    star = '*' * i
    print(blank, star)
