# A centred pyramid: A, ABA, ABCBA, ...
n = int(input())
for i in range(n):
    print(" " * (n - 1 - i), end="")
    for j in range(-i, i + 1):
        print(chr(ord("A") + i - abs(j)), end="")
    print()
