n = int(input())
if n == 1:
    print("*")
else:
    w = 4 * n - 3
    h = 4 * n - 1
    for y in range(h):
        text = ""
        for x in range(w):
            d = min(x, y, w - 1 - x, h - 1 - y)
            if d % 2 == 0:
                text += "*"
            else:
                text += " "
        if y == 1:
            text = "*"
        print(text)
