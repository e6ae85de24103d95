def symbol(r, c, size):
    if r == c or r + c == size:
        return str(c % 10)
    return "."


size = int(input())
r = 1
while r <= size:
    s = "|"
    for c in range(1, size + 1):
        s = s + symbol(r, c, size)
    print(s + "|")
    r = r + 1
