n = int(input())
word = "A"
i = 1
while i <= n:
    print(" " * (n - i) + word)
    nxt = chr(65 + i)
    word = nxt + word + nxt
    i += 1
