import sys
input = sys.stdin.readline

N = int(input())
for i in range(N):
    print(" " * i + "*" * (2 * (N - i) - 1))
for i in range(N):
    print(" " * (N - i) + "*" * (2 * i + 1))
