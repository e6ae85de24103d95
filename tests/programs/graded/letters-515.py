alpha = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
N = int(input())

for i in range(1, N+1):
    left = alpha[:i]
    right = alpha[:i-1][::-1]
    print(" " * (N-i), left, right)
