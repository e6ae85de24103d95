n = int(input())
w = 2 * n - 1
for stars in range(1, w + 1, 2):
    print(("*" * stars).center(w))
