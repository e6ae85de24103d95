n = int(input())

print(" " * (n - 1) + "*")
for k in range(1, n - 1):
    outside = n - 1 - k
    inside = 2 * k - 1
    print(" " * outside + "*" + " " * inside + "*")
print("*" * (2 * n - 1))
