n = int(input())
rule = "+" + "---+" * n
print(rule)
print("|" + "".join("%2d |" % i for i in range(1, n + 1)))
print(rule)
print("|" + "".join(" %s |" % chr(ord("a") + i) for i in range(n)))
print(rule)
