n = int(input())
for i in range(n):
    print("-".join(chr(ord("a") + (i + j) % n) for j in range(n)))
