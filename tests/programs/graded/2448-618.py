import sys

def tri(n):
    if n == 3:
        return ["  *  ", " * * ", "*****"]
    small = tri(n // 2)
    out = []
    for s in small:
        out.append(" " * (n // 2) + s)
    for s in small:
        out.append(s + " " + s)
    return out

N = int(sys.stdin.readline())
print("\n".join(tri(N)))
