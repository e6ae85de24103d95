def tri(n):
    if n == 3:
        return ["  *", " * *", "*****"]
    prev = tri(n // 2)
    res = []
    for line in prev:
        res.append(" " * (n // 2) + line)
    for line in prev:
        res.append(line + " " + line)
    return res


N = int(input())
print("\n".join(tri(N)))
