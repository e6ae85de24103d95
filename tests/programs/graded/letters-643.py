import string

n = int(input())
for i in range(1, n + 1):
    half = string.ascii_uppercase[:i]
    word = half + half[:-1][::-1]
    print(word.center(n))
