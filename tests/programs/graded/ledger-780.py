n = int(input())
width = 1
used = 0

for number in range(1, n + 1):
    used += 1
    if used == width:
        print(str(number).zfill(2))
        width += 1
        used = 0
    else:
        print(str(number).zfill(2), end=" | ")
