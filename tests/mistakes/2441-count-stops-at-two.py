def make(blank, stars):
    t = ""
    for x in range(blank):
        t += " "
    for x in range(stars):
        t += "*"
    return t


n = int(input())
blank = 0
stars = n
while stars > 1:
    print(make(blank, stars))
    blank += 2
    stars -= 1
