n = int(input())
for i in range(n):
    print("+--" * n + "+")
    print("|  " * n + "|")
print("+--" * n + "+")
