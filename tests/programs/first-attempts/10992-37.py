import sys
input = sys.stdin.readline

num = int(input())

print(" " * (num - 1) + "*")
for k in range(2, num):
    print(" " * (num - k) + "*" + " " * (2 * k - 3) + "*")
print("*" * (2 * num - 1))
