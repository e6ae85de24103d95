N = int(input())

for i in range(N, 1, -1):
    blank = " " * (N - i)
    stars = "*" * (2 * i - 1)
    print(blank, stars)
