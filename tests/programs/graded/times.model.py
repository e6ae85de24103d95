n = int(input())
print(" x|" + "".join(f"{j:4d}" for j in range(1, n + 1)))
print("--+" + "-" * (4 * n))
for i in range(1, n + 1):
    print(f"{i:2d}|" + "".join(f"{i * j:4d}" for j in range(1, n + 1)))
