import sys
N = int(sys.stdin.readline())

# 위
for i in range(1, N + 1):
    print("*" * i, end="")
    print(" " * (N - i), end="")
    print("*" * i)
# 아래
for i in range(N, 0, -1):
    print("*" * i, end="")
    print(" " * (2 * N - 2 * i), end="")
    print("*" * i)
