import string

n = int(input())
letters = string.ascii_uppercase
for i in range(1, n+1):
    left = letters[:i]
    right = left[::-1]
    print(' ' * (n-i) + left + right)
