n = int(input())

word = "A"
code = 65
spaces = n - 1

while spaces >= 0:
    print(" " * spaces + word)
    # grow the row on both sides
    code = code + 1
    word = chr(code) + word + chr(code)
    spaces = spaces - 1
