# Box of side 2N-1, space-separated: N on the border, down to 1 in the centre.
n = int(input())
for i in range(1 - n, n):
    print(" ".join(str(max(abs(i), abs(j)) + 1) for j in range(1 - n, n)))
