# Row i has i space-separated capitals; the alphabet runs on across rows, A follows Z.
n = int(input())
k = 0
for i in range(1, n + 1):
    print(" ".join(chr(65 + (k + j) % 26) for j in range(i)))
    k += i
