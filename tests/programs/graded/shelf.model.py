n = int(input())
for i in range(n):
    if i:
        print("+".join("-" * n))
    print("|".join(str((i + j + 1) % 10) for j in range(n)))
