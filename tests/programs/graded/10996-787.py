n = int(input())
first = n // 2
second = n - first
for _ in range(2 * n):
    print("* " * first)
    print(" *" * second)
