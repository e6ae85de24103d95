def build(h):
    if h == 3:
        return ["  *  ", " * * ", "*****"]
    half = h // 2
    piece = build(half)
    top = [" " * half + p for p in piece]
    bottom = [p + " " + p for p in piece]
    return top + bottom


N = int(input())
for r in build(N):
    print(r)
