def box(n):
    if n == 1:
        return ["*"]
    w = 4 * n - 3
    out = ["*" * w, "*" + " " * (w - 2) + "*"]
    for inner in box(n - 1):
        out.append("* " + inner + " *")
    out.append(out[1])
    out.append(out[0])
    return out

for t in box(int(input())):
    print(t)
