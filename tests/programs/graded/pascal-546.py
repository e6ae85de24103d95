from math import factorial

def choose(a, b):
    if b == 0 or b == a:
        return 1
    return factorial(a) / (factorial(b) * factorial(a - b))

N = int(input())
for a in range(N):
    print(" ".join([str(choose(a, b)) for b in range(a + 1)]))
