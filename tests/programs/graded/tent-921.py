import string

n = int(input())
abc = string.ascii_uppercase
width = 2 * n - 1

for i in range(n):
    left = abc[:i]
    word = left + abc[i] + left[::-1]
    print('-'.join(word).center(width).rstrip())
