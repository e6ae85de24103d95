n = int(input())
for i in range(n):
    first = i * (i + 1) // 2 + 1
    print(chr(65 + i) + ": " + "/".join(str(first + j) for j in range(i + 1)))
