num = int(input())
for line in range(1, num + 1):
    print(("*" * line).rjust(num))
